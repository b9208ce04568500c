import type { Labels, RuleText } from "../../ruleset.ts";
import type { ColorsRules } from "../ruleset.ts";
import { CHALLENGE_RULES } from "./rules/challenges.ts";
import { END_RULES } from "./rules/deck-end.ts";
import { OTHER_DECK_RULES } from "./rules/other-decks.ts";
import type { Catalogue } from "./rules/rule.ts";
import { SCORING_RULES } from "./rules/scoring.ts";
import { TABLE_RULES } from "./rules/setting-up.ts";
import { SPECIAL_RULES } from "./rules/special-cards.ts";
import { TURN_RULES } from "./rules/turns.ts";

const CATALOGUE = {
  ...TABLE_RULES,
  ...CHALLENGE_RULES,
  ...TURN_RULES,
  ...SCORING_RULES,
  ...SPECIAL_RULES,
  ...END_RULES,
  ...OTHER_DECK_RULES,
};

export type RuleId = keyof typeof CATALOGUE;

/** Every rule in words, under the switches and labels in force. Pages refer to the ids, so they never change. */
export function ruleTexts(rules: ColorsRules, labels: Labels): Record<RuleId, RuleText> {
  const entries = Object.entries<Catalogue[string]>(CATALOGUE).map(([id, word]) => [id, word(rules, labels)]);
  return Object.fromEntries(entries) as Record<RuleId, RuleText>;
}
