import type { z } from "zod";
import { at } from "../../../input/input-error.ts";
import { parseInput } from "../../../input/parse-input.ts";
import type { Recording } from "./engine-records.ts";

interface Replayable<Setup, Table, Move> {
  readonly setupSchema: z.ZodType<Setup>;
  readonly moveSchema: z.ZodType<Move>;
  start(setup: Setup): Table;
  play(table: Table, move: Move): { readonly table: Table };
}

export function replayWith<Setup, Table, Move>(
  engine: Replayable<Setup, Table, Move>,
): (recording: Recording) => void {
  return ({ seed, rules, setup, moves }) => {
    let table = at("set-up", () =>
      engine.start(parseInput(engine.setupSchema, { ...(setup as object), seed, rules })),
    );
    for (const [index, move] of moves.entries())
      table = at(`move ${index + 1}`, () => engine.play(table, parseInput(engine.moveSchema, move)).table);
  };
}
