import { z } from "zod";
import type { Character } from "./character.ts";
import { HOURS_IN_A_DAY } from "./healing.ts";
import { USUAL_CAP } from "./figures.ts";
import { LIMITS } from "./limits.ts";
import { ATTRIBUTES } from "./ruleset.ts";

export const nameSchema = z.string().max(LIMITS.nameLength);

const score = z.int().min(1).max(LIMITS.score);
const lost = z.int().min(0).max(LIMITS.score).default(0);

export const scoresSchema = z.strictObject({ fighting: score, physical: score, reason: score, ego: score });

/** Only `attributes` must be given. */
export const characterSchema = z
  .strictObject({
    name: nameSchema.default(""),
    attributes: scoresSchema,
    skills: z.array(nameSchema).max(LIMITS.skills).readonly().default([]),
    notes: z.string().max(LIMITS.notesLength).default(""),
    extraHealth: z.int().min(-LIMITS.extraHealth).max(LIMITS.extraHealth).default(0),
    cap: score.default(USUAL_CAP),
    damage: z.strictObject({ fighting: lost, physical: lost, reason: lost, ego: lost }).prefault({}),
    bufferLost: z.int().min(0).default(0),
    hoursRested: z
      .int()
      .min(0)
      .max(HOURS_IN_A_DAY - 1)
      .default(0),
  })
  .superRefine(({ attributes, damage, extraHealth, bufferLost }, context) => {
    function atMost(path: string[], given: number, most: number): void {
      if (given <= most) return;
      const message = `${given} is more than there is to lose.`;
      context.addIssue({ code: "custom", path, message, params: { hint: `Use at most ${most}.` } });
    }
    for (const attribute of ATTRIBUTES)
      atMost(["damage", attribute], damage[attribute], attributes[attribute]);
    atMost(["bufferLost"], bufferLost, Math.max(0, extraHealth));
  }) satisfies z.ZodType<Character>;
