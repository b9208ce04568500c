import { z } from "zod";
import { parseCard, type Card } from "../../cards/card.ts";
import { actionSchema, ratingSchema, seedSchema } from "./field-schemas.ts";
import type { Move } from "./moves.ts";
import { colorsRuleset, type ColorsRules } from "./ruleset.ts";
import type { TableSetup } from "./table.ts";

const card = z.custom<Card>(
  (text) => typeof text === "string" && parseCard(text) === text,
  "this is not a card.",
);

const everySwitch = Object.entries(colorsRuleset.switches).map(([name, { options, default: standard }]) => [
  name,
  z.enum(options.map(({ value }) => value)).default(standard),
]);

export const setupSchema: z.ZodType<TableSetup> = z.strictObject({
  seed: seedSchema,
  rules: z.strictObject(Object.fromEntries(everySwitch)) as unknown as z.ZodType<ColorsRules>,
  players: z.array(z.strictObject({ name: z.string().max(200), proficiency: actionSchema.optional() })),
  gm: z.boolean(),
});

/** Only the shape of a move. Whether it is legal is for `play` to say. */
export const moveSchema: z.ZodType<Move> = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal(["turn", "give-up", "end"]) }),
  z.strictObject({ kind: z.literal("set"), rating: ratingSchema, action: actionSchema }),
  z.strictObject({ kind: z.literal("name"), action: actionSchema }),
  z.strictObject({ kind: z.literal("play"), card, names: actionSchema.optional() }),
  z.strictObject({ kind: z.literal("discard"), card }),
  z.strictObject({ kind: z.literal("pass"), card: card.optional() }),
]);
