import type { z } from "zod";
import { colorsSchemas } from "../games/colors/question-schemas.ts";
import { odeSchemas } from "../games/ode/question-schemas.ts";
import { resolveRules, type Rules } from "../games/ruleset.ts";
import { findRuleset } from "../games/rulesets.ts";
import { choicesHint, nearest, quote } from "../input/choices.ts";
import { at, InputError } from "../input/input-error.ts";
import { fieldPlace, parseInput } from "../input/parse-input.ts";
import { deckRuleset, deckSchemas } from "./deck/question-schemas.ts";
import { familyOf, type Kind, type ValidQuestion } from "./kinds.ts";

export const SCHEMAS = { ...odeSchemas, ...colorsSchemas, ...deckSchemas };

/** Switches by engine, as a `--rules` file gives them. */
export type RulesByEngine = Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;

const KINDS = Object.keys(SCHEMAS);
const builtSchemas = new Map<string, z.ZodType<object>>();

function schemaFor(kind: Kind, rules: Rules): z.ZodType<object> {
  const key = JSON.stringify([kind, rules]);
  const schema =
    builtSchemas.get(key) ?? (SCHEMAS[kind] as unknown as (rules: Rules) => z.ZodType<object>)(rules);
  builtSchemas.set(key, schema);
  return schema;
}

function checkKind(ask: unknown): Kind {
  if (typeof ask === "string" && KINDS.includes(ask)) return ask as Kind;
  const message = ask === undefined ? "it is missing." : `${quote(ask)} is not a kind of question.`;
  throw new InputError({ place: fieldPlace(["ask"]), message, hint: choicesHint(ask, KINDS) });
}

/** Checks a question of any kind. Its own `rules` lie over `houseRules`, and those over the defaults. */
export function checkQuestion(value: unknown, houseRules: RulesByEngine = {}): ValidQuestion {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    const hint = 'Write one like { "ask": "colors.odds", "rating": 7, "action": "magic" }.';
    throw new InputError({ place: "", message: `${quote(value)} is not a question.`, hint });
  }
  const { ask, rules: chosen, ...fields } = value as Record<string, unknown>;
  const kind = checkKind(ask);
  // No schema knows of this field, so none could suggest it.
  const slip = Object.keys(fields).find((field) => nearest(field, ["rules"]) && /^r/i.test(field));
  if (slip)
    throw new InputError({
      place: fieldPlace([slip]),
      message: "there is no such field.",
      hint: 'Did you mean "rules"?',
    });
  const ruleset = findRuleset(familyOf(kind)) ?? deckRuleset;
  const base = at(`house rules for ${quote(ruleset.id)}`, () =>
    resolveRules(ruleset, houseRules[ruleset.id]),
  );
  const rules = at(fieldPlace(["rules"]), () => resolveRules(ruleset, chosen, base));
  return { ask: kind, ...parseInput(schemaFor(kind, rules), fields), rules } as ValidQuestion;
}
