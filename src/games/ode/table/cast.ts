import type { Character } from "../character.ts";
import { LIMITS } from "../limits.ts";
import { named, namedSeat, refuse, type Draft } from "./draft.ts";
import type { MoveOf } from "./moves.ts";
import { gmSeat } from "./state.ts";
import { carryOn } from "./turns.ts";

export function seatCharacter(draft: Draft, character: Character, seat: number): number {
  if (draft.characters.length >= LIMITS.characters)
    refuse(`A table holds ${LIMITS.characters} characters at most.`, "Take one out of play first.");
  const id = draft.nextId++;
  draft.characters = [...draft.characters, { ...character, id, seat: namedSeat(draft, seat).id }];
  return id;
}

export function enter(draft: Draft, { character, seat = gmSeat(draft) }: MoveOf<"enter">): void {
  draft.events.push({ kind: "entered", who: named(draft, seatCharacter(draft, character, seat)) });
}

export function leave(draft: Draft, { character: id }: MoveOf<"leave">): void {
  draft.events.push({ kind: "left", who: named(draft, id) });
  draft.characters = draft.characters.filter((character) => character.id !== id);
  carryOn(draft);
}
