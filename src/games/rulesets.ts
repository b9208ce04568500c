import { colorsRuleset } from "./colors/ruleset.ts";
import { odeRuleset } from "./ode/ruleset.ts";
import type { Ruleset } from "./ruleset.ts";

/** Every engine. Importing this list loads no rules. */
export const RULESETS: readonly Ruleset[] = [odeRuleset, colorsRuleset];

export function findRuleset(id: string | undefined): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
