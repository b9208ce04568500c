import type { Size } from "../../../print/sizes.ts";
import { SAFE_MARGIN } from "../deck.ts";
import type { CardColors } from "./colors.ts";

/** All that the built-in card needs to know besides its words. */
export interface Look {
  readonly size: Size;
  readonly bleed: number;
  readonly colors: CardColors;
  readonly displayFont: readonly string[];
  readonly textFont: readonly string[];
}

/** The card is designed in points at poker size. This is what one such point comes to at another size. */
export function unitOf({ width, height }: Size): number {
  return Math.min(Math.sqrt((width * height) / (180 * 252)), width / 160, height / 210);
}

export function marginOf(size: Size): number {
  return Math.max(SAFE_MARGIN, 10 * unitOf(size));
}

export const SMALLEST_TEXT = 6;
