import type { RuleText } from "../../../ruleset.ts";
import type { ColorsRules } from "../../ruleset.ts";
import { PROFICIENCY_BONUS } from "../../score.ts";
import { HAND_SIZE } from "../../table.ts";
import { deckTerms } from "../deck-terms.ts";
import { rule, switched, type Catalogue } from "./rule.ts";

const NO_SUCH_CARDS = "Playing cards have none, so this rule does not come up with your deck.";

/** A rule about Blocks or Draw cards, which says so when the deck has none. */
function ifInDeck(rules: ColorsRules, found: RuleText): RuleText {
  return deckTerms(rules).hasBlocksAndDraws ? found : { ...found, text: `${found.text} ${NO_SUCH_CARDS}` };
}

export const SPECIAL_RULES = {
  colorChange: (rules) =>
    rule(
      "Colour change",
      "author",
      `A **colour change** opens a second way through. Its ${deckTerms(rules).colour} now gives a total success, just as the challenge’s own does.`,
      `**Colour change** (${deckTerms(rules).change}): its ${deckTerms(rules).colour} matches too.`,
    ),
  wild: (rules) =>
    rule(
      "Wild",
      "author",
      `A **wild** opens every way at once. Any ${deckTerms(rules).colour} now gives a total success.`,
      `**Wild** (${deckTerms(rules).wild}): every ${deckTerms(rules).colour} matches.`,
    ),
  widening: (rules) =>
    switched(
      rules,
      "widening",
      "ruling",
      rules.widening === "doubles"
        ? "Added colours double and lift ties, for later cards."
        : "Added colours lift ties for later cards, but do not double.",
      "It helps only the cards played after it, and lasts until the challenge ends.",
    ),
  lastPlayer: (rules) =>
    rule(
      "Opening a way for yourself",
      "ruling",
      rules.plays === "one"
        ? `When you are the last with a play, or playing alone, a colour change or wild is free: keep your play and take another turn.${deckTerms(rules).hasBlocksAndDraws ? " One that draws is different, since the cards that follow it are your play." : ""}`
        : "With unlimited plays, you can always follow your own colour change or wild on a later turn.",
      "If yours is the last play, a colour change or wild does not use it up.",
    ),
  draw: (rules) =>
    ifInDeck(
      rules,
      rule(
        "Draw",
        "author",
        `Play a **Draw** card, take as many cards as it says, and ${rules.drawExtras === "count" ? "keep playing" : "shed cards"} until you are back to ${HAND_SIZE}.`,
        `**Draw** (${deckTerms(rules).draw}): take that many cards, then get back to ${HAND_SIZE}.`,
      ),
    ),
  drawExtras: (rules) =>
    ifInDeck(
      rules,
      switched(
        rules,
        "drawExtras",
        "ruling",
        rules.drawExtras === "count"
          ? "Cards played after a Draw all count, as one play."
          : "After a Draw, one more card counts. Discard the rest.",
        `It is all one play. ${rules.drawExtras === "count" ? "You can chain a second Draw card and take more. A Block played this way skips nothing, and just adds its points." : "If the card that counts is a Draw card, it starts this over; if it is a Block, it only scores."} A deck that is nearly out gives you whatever it has left.`,
      ),
    ),
  block: (rules) =>
    ifInDeck(
      rules,
      rule(
        "Block",
        "author",
        `A **Block** skips your turn, and is not counted as your card for the challenge. It still adds ${PROFICIENCY_BONUS} if it is of your proficiency.`,
        `**Block** (${deckTerms(rules).block}): skip your turn${rules.plays === "one" ? ", which is not a play" : " without passing"}.`,
      ),
    ),
  blockKeepsPlay: (rules) =>
    ifInDeck(
      rules,
      rule(
        "After a Block",
        "ruling",
        `${rules.plays === "one" ? "You keep your play, and the turn comes round to you again." : "A Block is not a pass."} It goes on the pile like any other card, so it can be the one that settles the challenge.`,
        "A Block joins the pile, and can settle the challenge.",
      ),
    ),
} satisfies Catalogue;
