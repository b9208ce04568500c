import { listOf } from "../../../../input/choices.ts";
import { deckCards } from "../../decks.ts";
import { actionRows } from "../actions.ts";
import { deckTerms } from "../deck-terms.ts";
import { rule, switched, type Catalogue } from "./rule.ts";

export const TABLE_RULES = {
  players: () =>
    rule(
      "Who plays",
      "author",
      "Play alone or in a group, with a game master (GM) or without. With no GM, whoever’s turn it is tells the story.",
      "With no GM, whoever is up narrates.",
    ),
  gmHand: () =>
    rule("The GM's hand", "ruling", "The GM is dealt no cards and takes no turns.", "The GM holds no cards."),
  actions: (rules, labels) => {
    const rows = actionRows(rules, labels);
    const pairs = listOf(rows.map(({ label, suit }) => `**${label}** (${suit})`));
    return rule(
      "The four actions",
      rules.deck === "tarot" ? "ours" : "author",
      `There are four ways past any obstacle, and each has a ${deckTerms(rules).colour} of its own: ${pairs}.`,
      `${pairs}.`,
    );
  },
  chooseProficiency: () =>
    rule(
      "Choosing a proficiency",
      "author",
      "You may pick one of the four actions as your **proficiency**: the thing that your character does best.",
      "Pick one action as your **proficiency**.",
    ),
  deck: (rules) =>
    switched(
      rules,
      "deck",
      "author",
      `Use all ${deckCards(rules.deck).length} cards.`,
      deckTerms(rules).contents,
    ),
  specialCards: (rules) => {
    const { key, origin } = deckTerms(rules);
    return rule("Which card is which", origin, key, key);
  },
  colorChangeCard: (rules) =>
    switched(
      rules,
      "colorChange",
      "ruling",
      rules.colorChange === "wild" ? "The plain Wild is the colour change." : "Reverse is the colour change.",
    ),
} satisfies Catalogue;
