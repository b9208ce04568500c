import { healingChoices } from "../healing.ts";
import { damageChoices, isStanding } from "../health.ts";
import { legalPlays } from "../plays.ts";
import type { Move } from "./moves.ts";
import { characterOf, decidingSeat, gmSeat, seatAt, type Table, type TableCharacter } from "./state.ts";

/** Who may declare a check now. A player makes one a turn; the GM makes one for each of their characters. */
export function readyCharacters(table: Table): TableCharacter[] {
  const { phase, turn, acted } = table;
  if (phase.kind !== "act" || (turn !== gmSeat(table) && acted.length > 0)) return [];
  return table.characters.filter((one) => one.seat === turn && !acted.includes(one.id) && isStanding(one));
}

/** Every choice that is open. Checks and the GM's moves take free numbers, so between checks only passes are listed. */
export function legalMoves(table: Table): Move[] {
  const { phase } = table;
  const { hand } = seatAt(table, decidingSeat(table));
  switch (phase.kind) {
    case "act": {
      const discards = table.acted.length === 0 ? [...new Set(hand)] : [];
      return [{ type: "pass" }, ...discards.map((discard): Move => ({ type: "pass", discard }))];
    }
    case "play":
      return (hand.length > 0 ? legalPlays(hand) : [[]]).map((cards) => ({ type: "play", cards }));
    case "trump":
    case "improve":
      return [{ type: "turn" }, { type: "stop" }];
    case "damage":
      return damageChoices(characterOf(table, phase.character)).map((on) => ({ type: "place", on }));
    case "heal":
      return healingChoices(characterOf(table, phase.character), phase.recovery).map((on) => ({
        type: "place",
        on,
      }));
  }
}
