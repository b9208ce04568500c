import { z } from "zod";
import { characterSchema, nameSchema } from "../character-schema.ts";
import { attributeSchema, cardSchema, modifierSchema, seedSchema, targetSchema } from "../field-schemas.ts";
import { LIMITS } from "../limits.ts";
import { ATTRIBUTES, odeRuleset, type OdeRules } from "../ruleset.ts";
import type { Move } from "./moves.ts";
import type { Setup } from "./setup.ts";

const rulesSchema = z.strictObject(
  Object.fromEntries(
    Object.entries(odeRuleset.switches).map(([name, declared]) => [
      name,
      z.literal(declared.options.map(({ value }) => value)).default(declared.default),
    ]),
  ),
) as unknown as z.ZodType<OdeRules>;

export const setupSchema = z.strictObject({
  seed: seedSchema,
  rules: rulesSchema,
  players: z
    .array(z.strictObject({ name: nameSchema.optional(), character: characterSchema }))
    .min(1)
    .max(LIMITS.players),
  gmCharacters: z.array(characterSchema).max(LIMITS.characters).optional(),
}) satisfies z.ZodType<Setup>;

const id = z.int().min(0);
const flag = z.boolean().optional();
const about = z.string().max(LIMITS.notesLength).optional();
const declared = z.strictObject({
  character: id,
  attribute: attributeSchema,
  skill: flag,
  modifier: modifierSchema.optional(),
});

/** The shape of a move. Whether it is legal is for `play` to say. */
export const moveSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("check"),
    actor: declared,
    target: targetSchema,
    harms: id.optional(),
    about,
  }),
  z.strictObject({
    type: z.literal("oppose"),
    actor: declared,
    opponent: declared,
    harm: flag,
    harmBack: flag,
    about,
  }),
  z.strictObject({ type: z.literal("pass"), discard: cardSchema.optional() }),
  z.strictObject({ type: z.literal("play"), cards: z.array(cardSchema).max(2) }),
  z.strictObject({ type: z.literal("turn") }),
  z.strictObject({ type: z.literal("stop") }),
  z.strictObject({ type: z.literal("place"), on: z.enum([...ATTRIBUTES, "buffer"]) }),
  z.strictObject({ type: z.literal("enter"), character: characterSchema, seat: id.optional() }),
  z.strictObject({ type: z.literal("leave"), character: id }),
  z.strictObject({ type: z.literal("harm"), character: id, points: z.int().min(1).max(LIMITS.extraHealth) }),
  z.strictObject({ type: z.literal("rest"), hours: z.int().min(1).max(LIMITS.restHours) }),
  z.strictObject({ type: z.literal("improve"), character: id, attribute: attributeSchema }),
  z.strictObject({ type: z.literal("learn"), character: id, skill: nameSchema }),
  z.strictObject({ type: z.literal("newSession") }),
]) satisfies z.ZodType<Move>;
