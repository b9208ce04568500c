import { choicesHint, quote } from "../input/choices.ts";
import { InputError } from "../input/input-error.ts";

/** In points, like every length in this folder. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export function inches(length: number): number {
  return length * 72;
}

export function millimetres(length: number): number {
  return (length * 72) / 25.4;
}

function sized(unit: (length: number) => number, width: number, height: number): Size {
  return { width: unit(width), height: unit(height) };
}

export const PAPERS = { letter: sized(inches, 8.5, 11), a4: sized(millimetres, 210, 297) } as const;

export type PaperName = keyof typeof PAPERS;

export const CARD_SIZES = {
  poker: sized(inches, 2.5, 3.5),
  bridge: sized(inches, 2.25, 3.5),
  tarot: sized(inches, 2.75, 4.75),
  mini: sized(inches, 1.75, 2.5),
  index: sized(inches, 3, 5),
  jumbo: sized(inches, 3.5, 5.5),
  square: sized(inches, 2.5, 2.5),
  business: sized(inches, 2, 3.5),
  euro: sized(millimetres, 59, 92),
  "mini-euro": sized(millimetres, 44, 68),
} as const;

const UNITS: Readonly<Record<string, number>> = { mm: millimetres(1), cm: millimetres(10), in: inches(1) };
const CUSTOM_SIZE = /^(\d+(?:[.,]\d+)?)\s*(mm|cm|in)?\s*[x×]\s*(\d+(?:[.,]\d+)?)\s*(mm|cm|in)$/;
const [SMALLEST_SIDE, LARGEST_SIDE] = [millimetres(10), millimetres(600)];

/** A size by name, or as width by height: `63x88mm`, `2.5x3.5in`. */
export function parseCardSize(typed: string): Size {
  const name = typed.trim().toLowerCase();
  if (Object.hasOwn(CARD_SIZES, name)) return CARD_SIZES[name as keyof typeof CARD_SIZES];
  const [, width, widthUnit, height, unit] = CUSTOM_SIZE.exec(name) ?? [];
  if (!width || !height || !unit) {
    throw new InputError({
      place: "",
      message: `${quote(typed)} is not a card size.`,
      hint: `${choicesHint(name, Object.keys(CARD_SIZES))} Or give width and height, as in 63x88mm or 2.5x3.5in.`,
    });
  }
  const points = (length: string, of: string): number => Number(length.replace(",", ".")) * (UNITS[of] ?? 1);
  const size = { width: points(width, widthUnit ?? unit), height: points(height, unit) };
  if (Math.min(size.width, size.height) < SMALLEST_SIDE || Math.max(size.width, size.height) > LARGEST_SIDE) {
    throw new InputError({
      place: "",
      message: `${quote(typed)} is out of range for a card.`,
      hint: "Keep each side between 10 mm and 600 mm.",
    });
  }
  return size;
}

export function describeSize({ width, height }: Size): string {
  return `${Math.round(width / millimetres(1))} × ${Math.round(height / millimetres(1))} mm`;
}
