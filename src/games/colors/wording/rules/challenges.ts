import { deckTerms } from "../deck-terms.ts";
import { rule, switched, type Catalogue } from "./rule.ts";

export const CHALLENGE_RULES = {
  challenge: (rules) =>
    rule(
      "A challenge",
      "author",
      `A **challenge** has a **rating** to reach and an **action** that suits it. The GM can set both. Or turn the top card of the deck: its number is the rating, and its ${deckTerms(rules).colour} is the action.`,
      "The GM sets a **rating** and an **action**, or you turn them from the deck.",
    ),
  ratingCards: (rules) =>
    switched(
      rules,
      "ratingCards",
      "author",
      rules.ratingCards === "one"
        ? `A turned card’s number is the rating, its ${deckTerms(rules).colour} the action.`
        : "Rating: the sum of two number cards a player. Action: that of the first.",
      rules.ratingCards === "one" ? "" : "If the deck runs out first, use the number cards that you have.",
    ),
  turnedSpecial: () =>
    rule(
      "Turning a special card",
      "author",
      "If you turn a colour change or a wild, it takes effect on the coming challenge. Then turn again.",
      "A turned colour change or wild takes effect.",
    ),
  turnAgain: (rules) => {
    const { hasBlocksAndDraws, wildDraw } = deckTerms(rules);
    const numberless = hasBlocksAndDraws
      ? ` A Block or a Draw Two does nothing when turned, and ${wildDraw} is only wild: nobody draws.`
      : "";
    return rule(
      "Turning again",
      "ruling",
      `Keep turning until you have a rating, and let every colour change and wild on the way count.${numberless} Leave the turned cards out until the challenge ends. If there is no number card left to turn, the session is over.`,
      "Turn past any card with no number.",
    );
  },
} satisfies Catalogue;
