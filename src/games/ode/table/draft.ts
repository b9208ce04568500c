import type { PlayingCard } from "../../../cards/playing-card.ts";
import { InputError } from "../../../input/input-error.ts";
import type { Step } from "../steps.ts";
import type { Named, TableEvent } from "./events.ts";
import { characterOf, seatAt, type Pile, type Table, type TableCharacter } from "./state.ts";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * A table while one move is worked out. Its fields and piles are copies that may be reassigned; the lists inside
 * are shared with the old table, and so are only ever replaced.
 */
export interface Draft extends Writable<Omit<Table, "piles">> {
  readonly piles: readonly Writable<Pile>[];
  readonly events: TableEvent[];
}

export interface Played {
  readonly table: Table;
  readonly events: readonly TableEvent[];
}

export function change(table: Table, work: (draft: Draft) => void): Played {
  const draft: Draft = { ...table, piles: table.piles.map((pile) => ({ ...pile })), events: [] };
  work(draft);
  const { rules, random, seats, piles, characters, nextId, turn, round, acted, phase, events } = draft;
  return { table: { rules, random, seats, piles, characters, nextId, turn, round, acted, phase }, events };
}

export function refuse(message: string, hint?: string): never {
  throw new InputError({ place: "", message, hint });
}

export function namedSeat(draft: Draft, seat: number): Named {
  return { id: seat, name: seatAt(draft, seat).name };
}

export function named(draft: Draft, id: number): Named {
  return { id, name: characterOf(draft, id).name };
}

export function tellSteps(draft: Draft, id: number, steps: readonly Step[]): void {
  const who = named(draft, id);
  for (const step of steps) draft.events.push({ kind: "step", who, step });
}

export function setHand(draft: Draft, seat: number, hand: readonly PlayingCard[]): void {
  draft.seats = draft.seats.with(seat, { ...seatAt(draft, seat), hand });
}

export function setCharacter(draft: Draft, changed: TableCharacter): void {
  draft.characters = draft.characters.map((character) => (character.id === changed.id ? changed : character));
}
