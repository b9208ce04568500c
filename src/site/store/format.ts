import { InputError } from "../../input/input-error.ts";

/** The version of stored records, backups and links. A change to any of their shapes raises it. */
export const FORMAT = 1;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isNewer(format: unknown): boolean {
  return Number.isInteger(format) && (format as number) > FORMAT;
}

export function newerError(what: string, format: unknown): InputError {
  return new InputError({
    place: "",
    message: `${what} was made by a newer version of this site (format ${String(format)}; this page reads format ${FORMAT}).`,
    hint: "Go online, close this site's tabs and open it again to get the update.",
  });
}

export type Reading<T> = { readonly item: T } | { readonly fault: "damaged" | "newer" };

/** Reads a stored record's text. `check` throws if the fields are not what they should be. */
export function readRecord<T>(text: string, check: (fields: Record<string, unknown>) => T): Reading<T> {
  try {
    const { format, ...fields } = JSON.parse(text) as Record<string, unknown>;
    if (format === FORMAT) return { item: check(fields) };
    return { fault: isNewer(format) ? "newer" : "damaged" };
  } catch {
    return { fault: "damaged" };
  }
}
