import { listOf } from "../../../input/choices.ts";
import type { Labels, Origin, RuleText } from "../../ruleset.ts";
import { deckCards } from "../decks.ts";
import { colorsRuleset, type ColorsRules } from "../ruleset.ts";
import { doubled, PROFICIENCY_BONUS } from "../score.ts";
import { HAND_SIZE } from "../table.ts";
import { actionRows } from "./actions.ts";
import { deckTerms } from "./deck-terms.ts";

const BONUS = `+${PROFICIENCY_BONUS}`;

function rule(title: string, origin: Origin, text: string, brief: string): RuleText {
  return { title, origin, text, brief };
}

/** The switch's own sentence and then `more`. Away from its default, it is a house rule. */
function switched(
  rules: ColorsRules,
  name: keyof ColorsRules,
  origin: Origin,
  brief: string,
  more = "",
): RuleText {
  const { title, options, default: standard } = colorsRuleset.switches[name];
  const sentence = options.find(({ value }) => value === rules[name])?.sentence;
  return rule(title, rules[name] === standard ? origin : "house", `${sentence} ${more}`.trim(), brief);
}

type Catalogue = Readonly<Record<string, (rules: ColorsRules, labels: Labels) => RuleText>>;

const TABLE_RULES = {
  players: () =>
    rule(
      "Who plays",
      "author",
      "Play alone or in a group, with a game master (GM) or without. With no GM, whoever's turn it is tells the story.",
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

const CHALLENGE_RULES = {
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
        ? `A turned card's number is the rating, its ${deckTerms(rules).colour} the action.`
        : "Turn two number cards per player and add them. The first gives the action.",
      rules.ratingCards === "one" ? "" : "If the deck runs out first, use the number cards that you have.",
    ),
  turnedSpecial: () =>
    rule(
      "Turning a special card",
      "author",
      "If you turn a colour change or a wild, it takes effect on the coming challenge. Then turn again.",
      "A turned colour change or wild takes effect. Turn again.",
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

const TURN_RULES = {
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
      "Played cards stay on the pile until the challenge ends. Then discard them, with any that were turned. The next player in order opens the next challenge.",
      "Discard the pile. The next player opens the next challenge.",
    ),
} satisfies Catalogue;

const SCORING_RULES = {
  doubling: (rules) =>
    rule(
      "Matching",
      "author",
      `Add up the cards on the pile. A number card of the challenge's ${deckTerms(rules).colour} **matches**, and counts **double**.${deckTerms(rules).hasZero ? ` A matching 0 counts as ${doubled(0)}.` : ""}`,
      `Add the pile. The challenge's ${deckTerms(rules).colour} counts **double**${deckTerms(rules).hasZero ? ` (a 0 counts ${doubled(0)})` : ""}.`,
    ),
  proficiency: (rules) =>
    rule(
      "Proficiency",
      "author",
      `A card in the ${deckTerms(rules).colour} of your proficiency is worth **${BONUS}** when you play it, whatever the challenge. That goes for colour changes and wilds too.`,
      `A card of your proficiency adds **${BONUS}**, after doubling.`,
    ),
  bonusOrder: (rules) =>
    rule(
      "Counting the bonus",
      "ruling",
      `Double first, then add the ${BONUS}. A card with no number is worth 0, but still earns the ${BONUS} if it is of your proficiency's ${deckTerms(rules).colour}. A wild earns it for anyone who has a proficiency.`,
      `Cards with no number are worth 0, but can earn the ${BONUS}. A wild earns it for any proficiency.`,
    ),
  outcomes: () =>
    rule(
      "Total and mixed success",
      "author",
      "Beat the rating for a **total success**: you get what you wanted, free and clear. Hit it exactly for a **mixed success**: you get it, and it costs you something.",
      "Over the rating: **total success**. Exactly on it: **mixed success**, at a price.",
    ),
  ties: () =>
    rule(
      "Lifting a tie",
      "author",
      "Hit the rating exactly with a matching card, and the tie is **lifted** to a total success.",
      "A matching number card **lifts** a tie to a total success.",
    ),
  tieCards: (rules) =>
    rule(
      "Which cards lift a tie",
      "ruling",
      `Only a number card lifts a tie. It can be anywhere in the pile, as long as it matched when it was played.${deckTerms(rules).hasZero ? " A matching 0 will do, but the pile must still reach the rating." : ""}`,
      "Any number card that matched when played will do.",
    ),
} satisfies Catalogue;

const NO_SUCH_CARDS = "Playing cards have none, so this rule does not come up with your deck.";

/** A rule about Blocks or Draw cards, which says so when the deck has none. */
function ifInDeck(rules: ColorsRules, found: RuleText): RuleText {
  return deckTerms(rules).hasBlocksAndDraws ? found : { ...found, text: `${found.text} ${NO_SUCH_CARDS}` };
}

const SPECIAL_RULES = {
  colorChange: (rules) =>
    rule(
      "Colour change",
      "author",
      `A **colour change** opens a second way through. Its ${deckTerms(rules).colour} now gives a total success, just as the challenge's own does.`,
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
        ? `If nobody else has a play left, as in a solo game, a colour change or wild does not use up yours: take another turn.${deckTerms(rules).hasBlocksAndDraws ? " One that draws is different, since the cards that follow it are your play." : ""}`
        : "With unlimited plays, you can always follow your own colour change or wild on a later turn.",
      "If nobody else has a play left, a colour change or wild does not use up yours.",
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
        `It is all one play. ${rules.drawExtras === "count" ? "Another Draw card among them draws again, and a Block among them only scores." : "If the card that counts is a Draw card, it starts this over; if it is a Block, it only scores."} If the deck is short, take what there is.`,
      ),
    ),
  block: (rules) =>
    ifInDeck(
      rules,
      rule(
        "Block",
        "author",
        `A **Block** skips your turn, and is not counted as your card for the challenge. It still adds ${PROFICIENCY_BONUS} if it is of your proficiency.`,
        `**Block** (${deckTerms(rules).block}): skip your turn${rules.plays === "one" ? " and keep your play" : " without passing"}.`,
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

const END_RULES = {
  deckEnd: (rules) =>
    switched(
      rules,
      "deckEnd",
      "author",
      rules.deckEnd === "stop"
        ? "The session ends with the deck."
        : "Reshuffle the discards when the deck runs out.",
    ),
  lastChallenge: (rules) =>
    rule(
      "With no card to take",
      "ruling",
      `${rules.deckEnd === "stop" ? "If the deck runs out during a challenge" : "If the deck and the discards both run out"}, finish the challenge with the hands that you have. On your turn, play one card or pass without discarding.`,
      "With no card to take, finish the challenge from your hands.",
    ),
} satisfies Catalogue;

const OTHER_DECK_RULES = {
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
      `The suits are the actions: ${suitList({ ...rules, deck: "tarot" }, labels)}. Ace to 10 are number cards. A **page** is a Block, a **knight** is a Draw Two, and **queens** and **kings** are colour changes.`,
      "Page: Block. Knight: Draw Two. Queen or king: colour change.",
    ),
  tarotMajors: () =>
    rule(
      "The major arcana",
      "ours",
      `From the Fool (0) to the Star (17), a major arcanum is a number card worth the last digit of its number. It belongs to the action of your proficiency, so it always earns your ${BONUS}. If you have no proficiency, it belongs to no action and never matches.`,
      `**Majors** 0 to 17: worth their last digit, in your proficiency's action.`,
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
