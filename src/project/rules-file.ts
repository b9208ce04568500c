import { z } from "zod";
import { inputName, readInputText } from "../files/read-input.ts";
import { resolveRules } from "../games/ruleset.ts";
import { findRuleset, RULESETS } from "../games/rulesets.ts";
import { type ParsedYaml, parseJson, parseYaml } from "../input/data-text.ts";
import { InputError, type Problem } from "../input/input-error.ts";
import { parseInput } from "../input/parse-input.ts";
import { switchProblems } from "./chosen-rules.ts";
import { formatField, line, optional } from "./game-schema.ts";
import { type Game, LONGEST_NOTE, MOST_NOTES } from "./game.ts";
import { refuseIfAny } from "./problems.ts";

const RULES_FORMAT = 1;
const SIZE_LIMIT = 1_000_000;

type ByEngine<T> = Readonly<Record<string, T | undefined>>;
type Chosen = Readonly<Record<string, unknown>>;

/** A checked `--rules` file. It holds only the switches that it sets. */
export interface RulesFile {
  readonly switches: ByEngine<Chosen>;
  readonly notes: ByEngine<readonly string[]>;
}

function byEngine<Schema extends z.ZodType>(
  schema: Schema,
): Record<string, z.ZodType<z.output<Schema> | undefined>> {
  return Object.fromEntries(RULESETS.map(({ id }) => [id, optional(schema)]));
}

const rulesFileSchema = z.strictObject({
  ...byEngine(z.record(z.string(), z.unknown())),
  notes: optional(z.strictObject(byEngine(z.array(line(LONGEST_NOTE)).max(MOST_NOTES)))),
  format: formatField(RULES_FORMAT),
});

function looseSwitches(value: unknown, placeOf: ParsedYaml["placeOf"]): Problem[] {
  return Object.keys(value ?? {}).flatMap((name) => {
    const engine = RULESETS.find(({ switches }) => Object.hasOwn(switches, name))?.id;
    const hint = `Put it under "${engine}", as in { "${engine}": { "${name}": … } }.`;
    return engine ? [{ place: placeOf([name]), message: "this switch stands under no engine.", hint }] : [];
  });
}

export async function readRulesFile(path: string): Promise<RulesFile> {
  const text = await readInputText(path, SIZE_LIMIT);
  if (text.trim() === "") {
    const hint = 'Export the settings again, or write some, such as { "ode": { "jokers": true } }.';
    throw new InputError({ place: inputName(path), message: "the file is empty.", hint });
  }
  // YAML forgives much that is a slip in JSON, such as a missing comma.
  if (/\.json$/i.test(path)) parseJson(text, path);
  const { value, placeOf } = parseYaml(text, inputName(path));
  refuseIfAny(looseSwitches(value, placeOf));
  const file = parseInput(rulesFileSchema, value ?? {}, placeOf);
  const switches = Object.fromEntries(RULESETS.map(({ id }) => [id, (file as ByEngine<Chosen>)[id]]));
  refuseIfAny(
    RULESETS.flatMap((ruleset) =>
      switchProblems(ruleset, switches[ruleset.id] ?? {}, (name) => placeOf([ruleset.id, name])),
    ),
  );
  return { switches, notes: file.notes ?? {} };
}

/** The game as played under a `--rules` file. */
export function underRules(game: Game, { switches, notes }: RulesFile): Game {
  const ruleset = findRuleset(game.engine);
  if (!ruleset) return game;
  return {
    ...game,
    rules: resolveRules(ruleset, switches[ruleset.id], game.rules),
    notes: notes[ruleset.id],
  };
}
