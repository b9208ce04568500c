import { HAND_SIZE } from "../../table.ts";
import { rule, switched, type Catalogue } from "./rule.ts";

export const TURN_RULES = {
  hand: () =>
    rule(
      "Your hand",
      "author",
      `Everyone starts with ${HAND_SIZE} cards, and turns go clockwise. **Take one card** as your turn begins, and hold ${HAND_SIZE} again when it ends.`,
      `Hold ${HAND_SIZE} cards. **Take one** as your turn begins.`,
    ),
  turn: () =>
    rule(
      "Your turn",
      "author",
      "**Play one card** onto the pile and say what your character does. You never have to play. If the pile falls short, the next player can help by adding a card to it.",
      "**Play one card** or pass. If the pile is short, the next player may add to it.",
    ),
  plays: (rules) =>
    rules.plays === "one"
      ? switched(
          rules,
          "plays",
          "ruling",
          "Everyone has **one play** per challenge.",
          "Once yours is used, the turns go past you and you take no cards.",
        )
      : switched(rules, "plays", "ruling", "Play as many turns as you like."),
  pass: (rules) =>
    rules.plays === "one"
      ? rule(
          "Passing",
          "ruling",
          "To **pass**, discard a card in place of playing one. That uses up your play.",
          "To **pass**, discard a card and lose your play.",
        )
      : rule(
          "Passing",
          "ruling",
          "To **pass**, discard a card in place of playing one. You may still play on a later turn.",
          "To **pass**, discard a card.",
        ),
  judging: () =>
    rule(
      "Judging the pile",
      "ruling",
      "Compare the pile with the rating at the end of every turn. The challenge is over as soon as the pile reaches it. An empty pile reaches nothing, not even a rating of 0.",
      "Judge the pile after every turn.",
    ),
  failure: (rules) => {
    const when = rules.plays === "one" ? "nobody has a play left" : "everyone passes in a row";
    return rule(
      "Failing",
      "ruling",
      `The challenge **fails** if the pile is still short when ${when}, or if the group gives up.`,
      `You **fail** when ${when}, or you give up.`,
    );
  },
  nextChallenge: () =>
    rule(
      "Clearing the table",
      "ruling",
      "Played cards stay on the pile until the challenge ends. Then discard them, with any that were turned. The next player in order opens the next challenge. If the group gave up, that is whoever was up, who keeps the card just taken and takes no other.",
      "Discard the pile. The next player opens the next challenge.",
    ),
} satisfies Catalogue;
