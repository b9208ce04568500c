import type { PlayingCard } from "../../../cards/playing-card.ts";
import { resumeRandom, shuffled } from "../../../cards/random.ts";
import { namedSeat, setHand, type Draft } from "./draft.ts";
import { handLimit, pileOf, seatAt } from "./state.ts";

export function shuffle(draft: Draft, cards: readonly PlayingCard[]): PlayingCard[] {
  const random = resumeRandom(draft.random);
  const order = shuffled(cards, random);
  draft.random = random.state();
  return order;
}

export function hasCardToTake(draft: Draft, seat: number): boolean {
  const { deck, discards } = pileOf(draft, seat);
  return deck.length + discards.length > 0;
}

/** Up to `count` cards from the top, remaking an empty deck from its discards. */
export function takeCards(draft: Draft, seat: number, count: number): PlayingCard[] {
  const pile = pileOf(draft, seat);
  if (pile.deck.length < count && pile.discards.length > 0) {
    draft.events.push({ kind: "reshuffled", count: pile.discards.length });
    pile.deck = [...pile.deck, ...shuffle(draft, pile.discards)];
    pile.discards = [];
  }
  const taken = pile.deck.slice(0, count);
  pile.deck = pile.deck.slice(count);
  return taken;
}

/** Draws as many as the hand has room for, or `most` if that is fewer. */
export function drawToHand(draft: Draft, seat: number, most = Infinity): void {
  const { hand } = seatAt(draft, seat);
  const wanted = Math.min(most, handLimit(draft, seat) - hand.length);
  const drawn = wanted > 0 ? takeCards(draft, seat, wanted) : [];
  if (drawn.length === 0) return;
  setHand(draft, seat, [...hand, ...drawn]);
  draft.events.push({ kind: "drew", seat: namedSeat(draft, seat), count: drawn.length });
}

/** Puts away the cards of a finished check. A joker that has done its work leaves the game. */
export function clearAway(draft: Draft, seat: number, cards: readonly PlayingCard[]): void {
  const pile = pileOf(draft, seat);
  pile.discards = [...pile.discards, ...cards.filter((card) => card !== "Joker")];
  pile.spent = [...pile.spent, ...cards.filter((card) => card === "Joker")];
}

/** Gathers every card, spent jokers too, then shuffles and deals full hands. */
export function dealAfresh(draft: Draft): void {
  draft.seats.forEach(({ hand }, seat) => {
    const pile = pileOf(draft, seat);
    pile.discards = [...pile.discards, ...hand];
  });
  for (const pile of draft.piles) {
    pile.deck = shuffle(draft, [...pile.deck, ...pile.discards, ...pile.spent]);
    pile.discards = [];
    pile.spent = [];
  }
  draft.seats = draft.seats.map(({ name }, seat) => ({
    name,
    hand: takeCards(draft, seat, handLimit(draft, seat)),
  }));
}
