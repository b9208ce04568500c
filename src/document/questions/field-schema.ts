import { choicesHint, quote } from "../../input/choices.ts";
import { figureOf } from "./figures.ts";
import { valueAt } from "./paths.ts";
import { refuse } from "../refuse.ts";

const USUAL_FIELDS = ["success", "chance", "improves", "wins", "total"];
const MOST_SUGGESTED = 14;

function figureFields(value: unknown, path: string): string[] {
  if (figureOf(value) !== undefined) return [path];
  if (typeof value !== "object" || value === null || path === "steps") return [];
  return Object.entries(value).flatMap(([key, inner]) => figureFields(inner, path ? `${path}.${key}` : key));
}

/** The field of an answer that holds the wanted figure: the one named, or else the answer's main one. */
export function figureField(answer: object, named: string | undefined, prop = "field"): string {
  const holdsFigure = (field: string): boolean => figureOf(valueAt(answer, field)) !== undefined;
  const field = (named === undefined ? USUAL_FIELDS : [named]).find(holdsFigure);
  if (field !== undefined) return field;
  return refuse(
    prop,
    named === undefined ? "it is missing." : `the answer has no figure called ${quote(named)}.`,
    choicesHint(named, figureFields(answer, "").slice(0, MOST_SUGGESTED)),
  );
}
