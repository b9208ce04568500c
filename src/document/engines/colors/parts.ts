import { isColorCard, parseCard, type Card } from "../../../cards/card.ts";
import { roleOf } from "../../../games/colors/card-role.ts";
import { deckCards, suitName } from "../../../games/colors/decks.ts";
import { PARTY_LIMITS } from "../../../games/colors/limits.ts";
import { colorsRuleset, type Action, type ColorsRules } from "../../../games/colors/ruleset.ts";
import { PROFICIENCY_BONUS } from "../../../games/colors/score.ts";
import { HAND_SIZE } from "../../../games/colors/table.ts";
import { defaultRules } from "../../../games/ruleset.ts";
import type { EngineParts } from "../engine-parts.ts";
import { anyCardView } from "../any-card-view.ts";
import { colorsExamples } from "./examples.ts";
import { counterpart } from "./translate.ts";

/** More than any party reaches. */
const HIGHEST_RATING = 1000;

function inDeck(card: Card, rules: ColorsRules): Card {
  if (rules.deck === "colors" || !isColorCard(card)) return card;
  return counterpart(card, roleOf(card, defaultRules(colorsRuleset)), deckCards(rules.deck), rules) ?? card;
}

export const colorsParts: EngineParts = {
  ...colorsExamples,
  figures: { handSize: HAND_SIZE, proficiencyBonus: PROFICIENCY_BONUS },
  suit: (id, { rules }) => suitName(id as Action, (rules as ColorsRules).deck),
  parseCard,
  cardSpellings: '"red-7", "blue-skip", "wild", "QD" or "cups-page"',
  cardView: (card, rules) => anyCardView(rules ? inDeck(card as Card, rules as ColorsRules) : (card as Card)),
  difficulty: { field: "rating", least: 0, most: HIGHEST_RATING },
  ladderFor: { prop: "players", least: 1, most: PARTY_LIMITS.players, asks: "colors.ladder" },
};
