import type { Labels } from "../../../games/ruleset.ts";
import type { SavedGame } from "../../store/saved-games.ts";
import type { Frame, LogLine, TableKit } from "./table-kit.ts";

type Recorded = Pick<SavedGame, "setup" | "seed" | "rules" | "moves">;

export interface Moment extends Frame {
  readonly lines: readonly LogLine[];
}

/** A game replayed: the deal, and then a moment for each move. */
export interface History {
  readonly recorded: Recorded;
  readonly moments: readonly Moment[];
  readonly now: Moment;
}

function isSame(first: unknown, second: unknown): boolean {
  return first === second || JSON.stringify(first) === JSON.stringify(second);
}

function sharedMoments({ recorded: before, moments }: History, after: Recorded): Moment[] {
  if (before.seed !== after.seed || !isSame(before.setup, after.setup) || !isSame(before.rules, after.rules))
    return [];
  const parting = before.moves.findIndex((move, index) => !isSame(move, after.moves[index]));
  return moments.slice(0, 1 + (parting < 0 ? before.moves.length : parting));
}

/** Plays only the moves that `earlier` lacks, so that a move or an undo costs the same however long the game is. */
export function replay(kit: TableKit, recorded: Recorded, labels: Labels, earlier?: History): History {
  const worded = (frame: Frame): Moment => ({
    ...frame,
    lines: kit.logLines(frame, labels),
  });
  const moments = earlier ? sharedMoments(earlier, recorded) : [];
  let now = moments.at(-1);
  if (!now) moments.push((now = worded(kit.start(recorded.setup, recorded.seed, recorded.rules))));
  for (const move of recorded.moves.slice(moments.length - 1))
    moments.push((now = worded(kit.play(now.table, move))));
  return { recorded, moments, now };
}

/** Takes back the last move. The players' notes stay. */
export function undone(saved: SavedGame): SavedGame {
  const moves = saved.moves.slice(0, -1);
  const journal = saved.journal?.map(({ after, text }) => ({ after: Math.min(after, moves.length), text }));
  return { ...saved, moves, ...(journal && { journal }) };
}
