import { characterSchema } from "../../../games/ode/character-schema.ts";
import { play } from "../../../games/ode/table/play.ts";
import { newTable, type Setup } from "../../../games/ode/table/setup.ts";
import { moveSchema, setupSchema } from "../../../games/ode/table/table-schema.ts";
import type { EngineRecords } from "./engine-records.ts";
import { replayWith } from "./replay.ts";

export const odeRecords: EngineRecords = {
  character: characterSchema,
  replay: replayWith({ setupSchema, moveSchema, start: (setup: Setup) => newTable(setup).table, play }),
};
