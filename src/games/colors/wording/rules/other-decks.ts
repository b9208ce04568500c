import { listOf } from "../../../../input/choices.ts";
import type { Labels } from "../../../ruleset.ts";
import type { ColorsRules } from "../../ruleset.ts";
import { actionRows } from "../actions.ts";
import { BONUS, rule, type Catalogue } from "./rule.ts";

export const OTHER_DECK_RULES = {
  playingCards: (rules, labels) =>
    rule(
      "Playing cards",
      "author",
      `Shuffle two packs together with their jokers; one or two players can get by with one. The suits are the actions: ${suitList({ ...rules, deck: "playing" }, labels)}. **Jokers** are wild. A **face card** is a colour change: someone turns up to lend a hand, or to point out another way.`,
      "Faces are colour changes, and jokers are wild.",
    ),
  playingValues: () =>
    rule(
      "Aces and faces",
      "ruling",
      "An ace is a number card worth 1. A face card adds its own suit to the challenge.",
      "An ace is 1. A face adds its own suit.",
    ),
  tarotMinors: (rules, labels) =>
    rule(
      "The minor arcana",
      "ours",
      `The suits are the actions: ${suitList({ ...rules, deck: "tarot" }, labels)}. The pips score as they read, with an ace as 1. At court, **pages** serve as Blocks, **knights** as Draw Twos, and **queens** and **kings** as colour changes.`,
      "Page: Block. Knight: Draw Two. Queen or king: colour change.",
    ),
  tarotMajors: () =>
    rule(
      "The major arcana",
      "ours",
      `From the Fool (0) to the Star (17), a major arcanum is a number card worth the last digit of its number. It belongs to the action of your proficiency, so it always earns your ${BONUS}. If you have no proficiency, it belongs to no action and never matches.`,
      `**Majors** 0 to 17: worth their last digit, in your proficiency’s action.`,
    ),
  tarotOmens: () =>
    rule(
      "Omens",
      "ours",
      "When one of those majors is turned for a challenge, it gives no rating. It is an **omen**: work its picture into the scene, and turn again.",
      "A turned major 0 to 17 is an **omen**. Turn again.",
    ),
  tarotWilds: () =>
    rule(
      "The last four majors",
      "ours",
      "**The Moon** and **the Sun** are wild. **Judgement** and **the World** are wild, and draw four as well.",
      "Moon and Sun: wild. Judgement and World: wild, draw four.",
    ),
} satisfies Catalogue;

function suitList(rules: ColorsRules, labels: Labels): string {
  return listOf(actionRows(rules, labels).map(({ label, suit }) => `${suit} for ${label}`));
}
