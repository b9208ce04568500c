import type { Card } from "../../cards/card.ts";
import { resumeRandom, shuffled } from "../../cards/random.ts";
import type { TableEvent } from "./events.ts";
import { playerUp, type Player, type Table } from "./table.ts";

/** One move in progress. Its table is a shallow copy: fields are replaced, and never changed from within. */
export interface Draft {
  readonly table: { -readonly [Field in keyof Table]: Table[Field] };
  readonly events: TableEvent[];
}

export function updatePlayerUp({ table }: Draft, hand: readonly Card[], spent: boolean): void {
  const { name, proficiency } = playerUp(table);
  const player: Player = { name, proficiency, hand, spent };
  table.players = table.players.map((other, seat) => (seat === table.up ? player : other));
}

export function removeFromHand(draft: Draft, card: Card): void {
  const { hand, spent } = playerUp(draft.table);
  const place = hand.indexOf(card);
  updatePlayerUp(
    draft,
    hand.filter((_, index) => index !== place),
    spent,
  );
}

export function discardFromHand(draft: Draft, card: Card): void {
  removeFromHand(draft, card);
  draft.table.discards = [...draft.table.discards, card];
}

/** Takes `count` cards off the deck, or as many as there are to be had. */
export function takeCards({ table, events }: Draft, count: number): Card[] {
  if (table.deck.length < count && table.rules.deckEnd === "reshuffle" && table.discards.length > 0) {
    const random = resumeRandom(table.random);
    events.push({ kind: "reshuffled", cards: table.discards.length });
    table.deck = [...table.deck, ...shuffled(table.discards, random)];
    table.discards = [];
    table.random = random.state();
  }
  const cards = table.deck.slice(0, count);
  table.deck = table.deck.slice(count);
  return cards;
}

export function drawToHand(draft: Draft, count: number): Card[] {
  const cards = takeCards(draft, count);
  const { hand, spent } = playerUp(draft.table);
  updatePlayerUp(draft, hand.concat(cards), spent);
  return cards;
}
