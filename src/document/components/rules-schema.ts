import { z } from "zod";
import type { Switch, SwitchValue } from "../../games/ruleset.ts";
import { fieldPlace, parseInput } from "../../input/parse-input.ts";
import type { Scope } from "../context.ts";
import { refuse } from "../refuse.ts";
import type { Condition } from "./conditions.ts";
import { engineOf, shapeOf, wordsProp } from "./prop-schemas.ts";
import { SHARED_TABLES } from "./rules.ts";

export const ruleShape = shapeOf((scope) => ({
  id: z.enum(Object.keys(engineOf(scope).ruleTexts?.(scope.game) ?? {})),
}));

export const calloutShape = shapeOf((scope) => ({ title: wordsProp(scope).optional() }));

export const suitShape = shapeOf((scope) => ({ of: z.enum(Object.keys(engineOf(scope).ruleset.labels)) }));

export const tableShape = shapeOf((scope) => ({
  of: z.enum(Object.keys({ ...engineOf(scope).tables, ...SHARED_TABLES })),
}));

function valuesOf({ options }: Switch): SwitchValue[] {
  return options.map(({ value }) => value);
}

export function conditionShape(
  scope: Scope,
): z.ZodObject<Record<string, z.ZodType<SwitchValue[] | undefined>>> {
  const switches = Object.entries<Switch>(engineOf(scope).ruleset.switches).map(
    ([name, declared]) =>
      [
        name,
        z
          .array(z.literal(valuesOf(declared)))
          .min(1)
          .optional(),
      ] as const,
  );
  return z.strictObject(Object.fromEntries(switches));
}

/** A lone value is a list of one. */
function namedValues(typed: unknown, scope: Scope): [string, SwitchValue[]][] {
  const lists = Object.fromEntries(
    Object.entries(typed as object).map(([name, value]) => [name, [value].flat()]),
  );
  const named = Object.entries(
    parseInput(conditionShape(scope), lists, (path) => fieldPlace(path.slice(0, 1))),
  ) as [string, SwitchValue[]][];
  const switches = Object.keys(engineOf(scope).ruleset.switches);
  return named.length > 0
    ? named
    : refuse("", "it names no switch.", `Give a value for one of these: ${switches.join(", ")}.`);
}

export function checkWhen(typed: unknown, scope: Scope): Condition {
  return { cases: [Object.fromEntries(namedValues(typed, scope))] };
}

export function checkUnless(typed: unknown, scope: Scope): Condition {
  const { switches } = engineOf(scope).ruleset;
  const cases = namedValues(typed, scope).map(([name, values]) => ({
    [name]: valuesOf(switches[name] as Switch).filter((value) => !values.includes(value)),
  }));
  return { cases };
}
