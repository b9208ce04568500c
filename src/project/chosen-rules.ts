import { resolveRules, type Rules, type Ruleset } from "../games/ruleset.ts";
import { isInputError, type Problem } from "../input/input-error.ts";

/** What is wrong with the switches that a file sets, each at its own line. */
export function switchProblems(
  ruleset: Ruleset,
  chosen: Readonly<Record<string, unknown>>,
  placeOf: (name: string) => string,
): Problem[] {
  return Object.entries(chosen).flatMap(([name, value]) => {
    try {
      resolveRules<Rules>(ruleset, { [name]: value });
      return [];
    } catch (error) {
      if (!isInputError(error)) throw error;
      return error.problems.map((problem) => ({ ...problem, place: placeOf(name) }));
    }
  });
}
