import { characterSchema } from "../../../games/colors/character-schema.ts";
import { play } from "../../../games/colors/play.ts";
import { moveSchema, setupSchema } from "../../../games/colors/table-schema.ts";
import { startTable } from "../../../games/colors/table.ts";
import type { EngineRecords } from "./engine-records.ts";
import { replayWith } from "./replay.ts";

export const colorsRecords: EngineRecords = {
  character: characterSchema,
  replay: replayWith({ setupSchema, moveSchema, start: startTable, play }),
};
