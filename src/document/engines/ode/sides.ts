import { playingDeck, SUIT_SYMBOLS, type PlayingCard } from "../../../cards/playing-card.ts";
import { without } from "../../../cards/without.ts";
import type { Side } from "../../../games/ode/attempt.ts";
import { ATTRIBUTE_SUITS } from "../../../games/ode/attributes.ts";
import { isFace } from "../../../games/ode/card-values.ts";
import { LIMITS } from "../../../games/ode/limits.ts";
import { isLegalPlay } from "../../../games/ode/plays.ts";
import { ATTRIBUTES, type Attribute, type OdeRules } from "../../../games/ode/ruleset.ts";
import { nameOf } from "../../../games/ode/wording/words.ts";
import type { Labels } from "../../../games/ruleset.ts";
import type { CardChoice, Field, Play, Row, Slot } from "../../examples/desk.ts";
import { signed } from "../../text.ts";
import { cardBack, playingCardGroup, playingCardView } from "../playing-card-view.ts";

type Cards = readonly PlayingCard[];

export function wholeDeck({ decks, jokers }: OdeRules): PlayingCard[] {
  return playingDeck(decks, jokers);
}

function choicesOf(deck: Cards, free: Cards, pick: (card: PlayingCard) => Play): CardChoice[] {
  return [...new Set(deck)].map((card) => ({
    card: playingCardView(card),
    group: playingCardGroup(card),
    next: free.includes(card) ? () => pick(card) : undefined,
  }));
}

/** A play's cards, and a place for a second one. `others` are on the table already. */
export function playRow(
  label: string,
  play: Cards,
  others: Cards,
  rules: OdeRules,
  set: (play: Cards) => Play,
): Row {
  const deck = wholeDeck(rules);
  const slots = play.map((card, index): Slot => {
    const partner = play.filter((_, other) => other !== index);
    const swap = (picked: PlayingCard): Play =>
      set(isLegalPlay(play.with(index, picked)) ? play.with(index, picked) : [picked]);
    return {
      card: playingCardView(card),
      choices: () => choicesOf(deck, without(deck, [...others, ...partner]), swap),
      remove: partner.length > 0 ? () => set(partner) : undefined,
    };
  });
  const partners = (): Cards =>
    without(deck, [...others, ...play]).filter((card) => isLegalPlay([...play, card]));
  const second: Slot = {
    choices: () => choicesOf(deck, partners(), (card) => set([...play, card])),
    hint: "Two cards make a play only if one is a face card.",
  };
  return { label, slots: play.length < 2 ? [...slots, second] : slots };
}

interface Turned {
  readonly turned: Cards;
  /** Those that showed before the first of these was turned. */
  readonly earlier: Cards;
  readonly deck: Cards;
  readonly awaitsCard: boolean;
}

export function turnedRows(
  label: string,
  { turned, earlier, deck, awaitsCard }: Turned,
  set: (index: number, card: PlayingCard) => Play,
): Row[] {
  const slots = turned.map((card, index): Slot => ({
    card: playingCardView(card),
    choices: () =>
      choicesOf(deck, without(deck, [...earlier, ...turned.slice(0, index)]), (picked) => set(index, picked)),
  }));
  return slots.length > 0 || awaitsCard
    ? [{ label, slots, faceDown: awaitsCard ? cardBack("playing") : undefined }]
    : [];
}

/** The top card, with the next beside it if it is a face. */
export function playFrom(deck: Cards): Cards {
  return deck.slice(0, deck[0] && isFace(deck[0]) ? 2 : 1);
}

export function attributeField(value: Attribute, labels: Labels, set: (attribute: Attribute) => Play): Field {
  const options = ATTRIBUTES.map((id) => ({
    value: id,
    label: `${SUIT_SYMBOLS[ATTRIBUTE_SUITS[id]]} ${nameOf(id, labels)}`,
  }));
  return { kind: "choice", label: "Attribute", value, options, set: (chosen) => set(chosen as Attribute) };
}

export function sideFields(side: Side, labels: Labels, set: (change: Partial<Side>) => Play): Field[] {
  const { attribute, value, skill = false, modifier = 0 } = side;
  const reach = LIMITS.modifier;
  return [
    attributeField(attribute, labels, (chosen) => set({ attribute: chosen })),
    {
      kind: "number",
      label: "Score",
      value,
      least: 0,
      most: LIMITS.score,
      set: (typed) => set({ value: typed }),
    },
    {
      kind: "number",
      label: "Modifier",
      value: modifier,
      least: -reach,
      most: reach,
      set: (typed) => set({ modifier: typed }),
    },
    { kind: "toggle", label: "A skill applies", value: skill, set: (chosen) => set({ skill: chosen }) },
  ];
}

/** `Reason 5 with a skill and +2` */
export function sideWords({ attribute, value, skill, modifier }: Side, labels: Labels): string {
  const extras = [skill ? "a skill" : "", modifier ? signed(modifier) : ""].filter(Boolean).join(" and ");
  return `${nameOf(attribute, labels)} ${value}${extras && ` with ${extras}`}`;
}
