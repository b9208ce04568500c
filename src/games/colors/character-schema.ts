import { z } from "zod";
import type { Character } from "./character.ts";
import { actionSchema } from "./field-schemas.ts";

const line = z.string().max(200);

export const characterSchema: z.ZodType<Character> = z.strictObject({
  name: line,
  proficiency: actionSchema.optional(),
  concept: line,
  wants: line,
  carries: line,
  notes: z.string().max(2000).optional(),
});
