import { type HouseRule, houseRules } from "../games/ruleset.ts";
import { findRuleset } from "../games/rulesets.ts";
import type { Game } from "../project/game.ts";

export function houseRulesOf({ engine, rules }: Game): HouseRule[] {
  const ruleset = engine === undefined ? undefined : findRuleset(engine);
  return ruleset ? houseRules(ruleset, rules) : [];
}

export function houseRuleLabels(game: Game): string[] {
  return houseRulesOf(game).map(({ title, option }) => `${title}: ${option.label}`);
}
