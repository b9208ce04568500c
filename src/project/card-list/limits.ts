import { InputError } from "../../input/input-error.ts";

export const LIMITS = {
  bytes: 50_000_000,
  rows: 20_000,
  emptyRows: 50_000,
  columns: 1_000,
  cells: 2_000_000,
  cellLength: 32_767,
  copies: 1_000,
  total: 100_000,
} as const;

export function withCommas(figure: number): string {
  return String(figure).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function pastLimit(place: string, limit: number, what: string): InputError {
  return new InputError({
    place,
    message: `it has more than ${withCommas(limit)} ${what}, which is the limit.`,
    hint: "Delete what is not part of the deck, or split the list into several files.",
  });
}

export function tooLarge(file: string): InputError {
  return pastLimit(file, LIMITS.bytes / 1_000_000, "MB of data once unpacked");
}
