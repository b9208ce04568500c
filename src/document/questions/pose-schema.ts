import { checkQuestion } from "../../ask/check-question.ts";
import { defaultRules, type Rules } from "../../games/ruleset.ts";
import { at, isInputError } from "../../input/input-error.ts";
import type { AnyQuestion, Scope } from "../context.ts";
import { withOwnDeck } from "../deck/question-schema.ts";
import { valueAt } from "./paths.ts";
import type { Posed } from "./posed.ts";

function check(typed: unknown, scope: Scope, rules: Rules): AnyQuestion {
  const { engine } = scope.game;
  return checkQuestion(withOwnDeck(typed, scope), engine ? { [engine]: rules } : {});
}

function isValid(question: AnyQuestion): boolean {
  try {
    checkQuestion(question);
    return true;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

/** The house rules without which the question is impossible, such as jokers for one that plays a joker. */
function neededSwitches(question: AnyQuestion, { engine }: Scope): Rules {
  if (!engine || !question.ask.startsWith(`${engine.ruleset.id}.`)) return {};
  const needed = Object.entries(question.rules ?? {}).filter(([name, value]) => {
    const standard = engine.ruleset.switches[name]?.default ?? value;
    const without =
      standard === value ? undefined : engine.adapt(question, { ...question.rules, [name]: standard });
    return without !== undefined && !isValid(without);
  });
  return Object.fromEntries(needed);
}

/**
 * Does `work` under the game's own rules or, failing that, under the engine's standard ones: a hack changes the
 * rules, and its pages are still those that were written for the game that it came from.
 */
export function asWritten<T>(scope: Scope, work: (rules: Rules) => T): T {
  try {
    return work(scope.writtenRules);
  } catch (error) {
    if (!isInputError(error) || !scope.engine) throw error;
    try {
      return work(defaultRules(scope.engine.ruleset));
    } catch (second) {
      const onlyExpectFailed =
        isInputError(second) && second.problems.every(({ place }) => place.includes("expect"));
      const questionFailed = error.problems.some(({ place }) => !place.includes("expect"));
      throw onlyExpectFailed && questionFailed ? second : error;
    }
  }
}

export function pose(typed: unknown, scope: Scope, rules: Rules): Posed {
  const question = at("question", () => check(typed, scope, rules));
  const named = Object.keys((valueAt(typed, "rules") as object | undefined) ?? {});
  const pins = Object.entries(question.rules ?? {}).filter(([name]) => named.includes(name));
  return { question, pinned: { ...neededSwitches(question, scope), ...Object.fromEntries(pins) } };
}
