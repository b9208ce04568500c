import type { z } from "zod";
import { choicesHint, listOf, quote } from "./choices.ts";
import { InputError, type Problem } from "./input-error.ts";

export type FieldPath = readonly PropertyKey[];

type Issue = z.core.$ZodIssue;

const KIND_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a set of named fields",
  record: "a set of named fields",
};

/** `field "actor.play[2]"` */
export function fieldPlace(path: FieldPath): string {
  if (path.length === 0) return "";
  const name = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return `field "${name.replace(/^\./, "")}"`;
}

function valueAt(value: unknown, path: FieldPath): unknown {
  return path.reduce(
    (inner, key) => (inner as Record<PropertyKey, unknown> | null | undefined)?.[key],
    value,
  );
}

function boundWording(
  issue: z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig,
  given: unknown,
): Omit<Problem, "place"> {
  const [side, bound] = issue.code === "too_small" ? ["least", issue.minimum] : ["most", issue.maximum];
  if (typeof given === "number")
    return { message: `${given} is out of range.`, hint: `Use at ${side} ${bound}.` };
  const unit = typeof given === "string" ? "characters" : "entries";
  const size = (given as { length?: number } | undefined)?.length;
  return { message: `it has ${size ?? "the wrong number of"} ${unit}.`, hint: `Give at ${side} ${bound}.` };
}

function wording(issue: Issue, given: unknown): Omit<Problem, "place"> {
  const missing = given === undefined;
  switch (issue.code) {
    case "invalid_type": {
      const kind = KIND_NAMES[issue.expected] ?? issue.expected;
      return missing
        ? { message: "it is missing.", hint: `Give ${kind}.` }
        : { message: `${quote(given)} is not ${kind}.` };
    }
    case "invalid_value":
      return {
        message: missing ? "it is missing." : `${quote(given)} is not known.`,
        hint: choicesHint(given, issue.values),
      };
    case "invalid_union":
      if (missing) return { message: "it is missing." };
      return { message: `${quote(given)} is not allowed here.`, hint: unionHint(issue, given) };
    case "too_small":
    case "too_big":
      return boundWording(issue, given);
    default: {
      const hint = issue.code === "custom" ? (issue.params?.["hint"] as string | undefined) : undefined;
      return { message: issue.message, hint };
    }
  }
}

function unionHint(issue: z.core.$ZodIssueInvalidUnion, given: unknown): string | undefined {
  if ("options" in issue && Array.isArray(issue.options)) return choicesHint(given, issue.options);
  const forms = issue.errors.flat().flatMap((inner) => {
    if (inner.path.length > 0) return [];
    if (inner.code === "invalid_value") return inner.values.map(quote);
    return inner.code === "invalid_type" ? [KIND_NAMES[inner.expected] ?? inner.expected] : [];
  });
  return forms.length > 0 ? `Use ${listOf([...new Set(forms)], "or")}.` : undefined;
}

/**
 * Checks `value` against `schema`, and words each fault for the person who typed it. A custom issue keeps its
 * message and takes its way out from `params.hint`. `placeOf` can put a line number in front of the field.
 */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  placeOf: (path: FieldPath) => string = fieldPlace,
): z.output<Schema> {
  const knownFields = new Map<unknown, string[]>();
  const result = schema.safeParse(value, {
    error(issue) {
      if (issue.code === "unrecognized_keys" && issue.inst && "shape" in issue.inst) {
        knownFields.set(issue.input, Object.keys(issue.inst.shape as object));
      }
      return undefined;
    },
  });
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.flatMap((issue): Problem[] => {
      const given = valueAt(value, issue.path);
      if (issue.code !== "unrecognized_keys")
        return [{ place: placeOf(issue.path), ...wording(issue, given) }];
      return issue.keys.map((key) => ({
        place: placeOf([...issue.path, key]),
        message: "there is no such field.",
        hint: choicesHint(key, knownFields.get(given) ?? []),
      }));
    }),
  );
}
