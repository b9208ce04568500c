import { z } from "zod";
import type { Card } from "../../../cards/card.ts";
import type { Character } from "../../../games/colors/character.ts";
import type { Move } from "../../../games/colors/moves.ts";
import { play } from "../../../games/colors/play.ts";
import { ACTIONS, type ColorsRules } from "../../../games/colors/ruleset.ts";
import { startTable, type TableSetup } from "../../../games/colors/table.ts";
import type { EngineRecords } from "./engine-records.ts";
import { replayWith } from "./replay.ts";

export const LONGEST_NAME = 100;
export const LONGEST_DETAIL = 200;

const action = z.enum(ACTIONS);
/** The engine refuses any card that is not in the hand of the player who is up. */
const card = z.custom<Card>((value) => typeof value === "string", "this is not a card.");
const detail = z.string().max(LONGEST_DETAIL).default("");
const seat = { name: z.string().max(LONGEST_NAME), proficiency: action.optional() };

const characterSchema = z.strictObject({
  ...seat,
  concept: detail,
  wants: detail,
  carries: detail,
}) satisfies z.ZodType<Character>;

const setupSchema: z.ZodType<TableSetup> = z.strictObject({
  seed: z.string(),
  rules: z.custom<ColorsRules>(),
  players: z.array(characterSchema),
  gm: z.boolean(),
});

const moveSchema: z.ZodType<Move> = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("turn") }),
  z.strictObject({ kind: z.literal("give-up") }),
  z.strictObject({ kind: z.literal("end") }),
  z.strictObject({ kind: z.literal("set"), rating: z.int(), action }),
  z.strictObject({ kind: z.literal("name"), action }),
  z.strictObject({ kind: z.literal("play"), card, names: action.optional() }),
  z.strictObject({ kind: z.literal("discard"), card }),
  z.strictObject({ kind: z.literal("pass"), card: card.optional() }),
]);

export const colorsRecords: EngineRecords = {
  character: characterSchema,
  replay: replayWith({ setupSchema, moveSchema, start: startTable, play }),
};
