import { SUIT_SYMBOLS } from "../../../cards/playing-card.ts";
import { listOf } from "../../../input/choices.ts";
import type { Labels, RuleText } from "../../ruleset.ts";
import { ATTRIBUTE_SUITS } from "../attributes.ts";
import { GM_BASE_HAND, PLAYER_HAND, SMALLEST_DECK } from "../figures.ts";
import { ATTRIBUTES, type OdeRules } from "../ruleset.ts";
import { byAuthor, bySwitch, ruling } from "./rule.ts";
import { nameOf, suitNameOf } from "./words.ts";

export type TableRuleId =
  | "attributes"
  | "choosingAttribute"
  | "decks"
  | "personalDecks"
  | "hands"
  | "refill"
  | "dealing"
  | "turns"
  | "gmTurn"
  | "passing"
  | "defending"
  | "emptyHand"
  | "discards";

/** Attributes, decks, hands and turns. */
export function tableRules(rules: OdeRules, labels: Labels): Record<TableRuleId, RuleText> {
  const suits = ATTRIBUTES.map(
    (attribute) => `**${nameOf(attribute, labels)}** has ${suitNameOf(attribute)}`,
  );
  return {
    attributes: byAuthor(
      "Attributes and suits",
      `Every character has four attributes, and each attribute has a suit of its own: ${listOf(suits)}.`,
      ATTRIBUTES.map((one) => `${SUIT_SYMBOLS[ATTRIBUTE_SUITS[one]]} **${nameOf(one, labels)}**`).join(", "),
    ),
    choosingAttribute: byAuthor(
      "Which attribute?",
      "The GM names the attribute for a check. If you think that another fits what you are doing, make your case. The GM has the last word.",
      "The GM names the attribute; you may argue for another.",
    ),
    decks: bySwitch("decks", rules, "author"),
    personalDecks: bySwitch(
      "personalDecks",
      rules,
      "author",
      rules.personalDecks ? "Everyone has their own deck and discards." : undefined,
    ),
    hands: byAuthor(
      "Hands",
      `You choose your cards from a hand. A player’s **hand limit** is ${PLAYER_HAND} cards. The GM’s is ${GM_BASE_HAND}, plus one for each player.`,
      `Hand limit: **${PLAYER_HAND}** for a player, **${GM_BASE_HAND} + 1 per player** for the GM.`,
    ),
    refill: byAuthor(
      "Refilling",
      "When your turn begins, draw until your hand is full. The GM refills twice: as their turn begins and again as it ends.",
      "Refill as your turn begins. The GM also refills as theirs ends.",
    ),
    dealing: ruling(
      "The first deal",
      `Start by dealing everyone a full hand. If that would leave the deck with fewer than ${SMALLEST_DECK} cards, shuffle in another pack.`,
      `Deal full hands. Add a pack if under ${SMALLEST_DECK} cards would remain.`,
    ),
    turns: ruling(
      "Turn order",
      "Play passes clockwise, and the GM goes last. However many characters the GM runs, they have a single hand and a single turn between them.",
      "Clockwise, GM last. The GM’s characters share one hand and turn.",
    ),
    gmTurn: ruling(
      "Checks in a turn",
      "On your turn you make one check. On the GM’s turn, each of the GM’s characters may make one.",
      "One check a turn; on the GM’s turn, one per character.",
    ),
    passing: ruling(
      "Passing",
      "You can let your turn go by without a check. If you do, you may throw away one card.",
      "Pass instead of acting, and you may discard one card.",
    ),
    defending: ruling(
      "Defending",
      "Resisting someone on their turn takes a card from your hand like any other check, and you wait for your own turn to refill.",
      "Defending costs a card, with no refill until your turn.",
    ),
    emptyHand: ruling(
      "An empty hand",
      "If you must play and hold no cards, take the top card of the deck and play that, unseen.",
      "No cards? Play the top card of the deck.",
    ),
    discards: ruling(
      "Discards and reshuffling",
      "Cards stay on the table until the check is settled, then go to the discard pile. When the deck runs out, shuffle the discards to make a new one. If there are none, a trump draw simply stops, and a check that can get no card at all counts 0 for it.",
      "Discard after the check. Reshuffle when the deck runs out.",
    ),
  };
}
