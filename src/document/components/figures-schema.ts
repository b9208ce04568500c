import { z } from "zod";
import { parseInput } from "../../input/parse-input.ts";
import type { Scope } from "../context.ts";
import { figureField } from "../questions/field-schema.ts";
import { isEstimate, unitOf } from "../questions/figures.ts";
import { asWritten, pose } from "../questions/pose-schema.ts";
import { refuse } from "../refuse.ts";
import { FIGURE_FORMS, figureIn, type AskedFigure, type TargetProps } from "./figures.ts";
import { engineOf, questionProp, shapeOf } from "./prop-schemas.ts";

export const figureShape = shapeOf(() => ({
  question: questionProp.optional(),
  field: z.string().optional(),
  as: z.enum(FIGURE_FORMS).optional(),
  complement: z.boolean().default(false),
  of: z.string().optional(),
}));

export function checkAskedFigure(typed: z.output<ReturnType<typeof figureShape>>, scope: Scope): AskedFigure {
  const posed = asWritten(scope, (rules) => pose(typed.question, scope, rules));
  const answer = scope.answer(posed.question);
  const field = figureField(answer, typed.field);
  const found = figureIn(answer, field);
  const isChance = unitOf(found, field) === "chance";
  if (typed.complement && !isChance)
    refuse("complement", `only a chance has one, and "${field}" is a number.`, "Leave it out.");
  if (typed.as !== undefined && typed.as !== "number" && typeof found === "number")
    refuse("as", `"${field}" is a plain number.`, "Leave it out.");
  if ((typed.as === "fraction" || typed.as === "oneIn") && isEstimate(found))
    refuse("as", `"${field}" is simulated, so it has no exact form.`, "Leave it out.");
  return { ...posed, field, as: typed.as ?? (isChance ? "percent" : "number"), complement: typed.complement };
}

export function checkFigure(typed: unknown, scope: Scope): AskedFigure | { readonly of: string } {
  const props = parseInput(figureShape(scope), typed);
  if (props.of !== undefined)
    return parseInput(z.strictObject({ of: z.enum(Object.keys(engineOf(scope).figures)) }), typed);
  if (!props.question)
    refuse("question", "it is missing.", 'Give a question, or name a number of the rules with "of".');
  return checkAskedFigure(props, scope);
}

export const targetShape = shapeOf(() => ({
  chance: z.number().min(1).max(99),
  question: questionProp,
  field: z.string().optional(),
  bare: z.boolean().default(false),
}));

export function checkTarget(typed: unknown, scope: Scope): TargetProps {
  const { question, chance, bare, field: named } = parseInput(targetShape(scope), typed);
  const { field: sought, least } = engineOf(scope).difficulty;
  if (sought in question) refuse(`question.${sought}`, "this is what <Target> works out.", "Leave it out.");
  const posed = asWritten(scope, (rules) => pose({ ...question, [sought]: least }, scope, rules));
  const answer = scope.answer(posed.question);
  const field = figureField(answer, named);
  if (unitOf(figureIn(answer, field), field) !== "chance")
    refuse("question", `its "${field}" is not a chance.`, "Ask a question about odds.");
  return { ...posed, field, chance, bare };
}

export function ladderShape(scope: Scope): z.ZodObject<Record<string, z.ZodOptional<z.ZodInt>>> {
  const { prop, least, most } = engineOf(scope).ladderFor;
  return z.strictObject({ [prop]: z.int().min(least).max(most).optional() });
}

export function checkLadder(typed: unknown, scope: Scope): { readonly given?: number } {
  return { given: Object.values(parseInput(ladderShape(scope), typed))[0] };
}
