import { type HouseRule, houseRules } from "../games/ruleset.ts";
import { findRuleset } from "../games/rulesets.ts";
import type { Game } from "../project/game.ts";

type Ruled = Pick<Game, "engine" | "rules">;

export function houseRulesOf({ engine, rules }: Ruled): HouseRule[] {
  const ruleset = findRuleset(engine);
  return ruleset ? houseRules(ruleset, rules) : [];
}

export function houseRuleLabels(game: Ruled): string[] {
  return houseRulesOf(game).map(({ title, option }) => `${title}: ${option.label}`);
}
