import type { z } from "zod";
import type { Rules } from "../../../games/ruleset.ts";
import type { Game } from "../../../project/game.ts";
import { colorsRecords } from "./colors.ts";
import { odeRecords } from "./ode.ts";

export interface AnyCharacter {
  readonly name: string;
}

export interface Recording {
  readonly seed: string;
  readonly rules: Rules;
  /** The engine's set-up, less its seed and rules. */
  readonly setup: unknown;
  readonly moves: readonly unknown[];
}

/** What the store must know of an engine to tell sound data from damaged. */
export interface EngineRecords {
  readonly character: z.ZodType<AnyCharacter>;
  /** Plays the game through, and throws an InputError at the first thing that the rules do not allow. */
  replay(recording: Recording): void;
}

const RECORDS: Readonly<Record<string, EngineRecords>> = { ode: odeRecords, colors: colorsRecords };

export function recordsOf(game: Pick<Game, "id" | "engine">): EngineRecords {
  const records = RECORDS[game.engine ?? ""];
  if (!records) throw new Error(`The game "${game.id}" has no engine, and so nothing to store.`);
  return records;
}
