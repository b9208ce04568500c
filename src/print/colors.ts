import { colord, extend, type Plugin } from "colord";
import names from "colord/plugins/names";

extend([names as unknown as Plugin]);

export interface Color {
  /** `#rrggbb` */
  readonly hex: string;
  readonly alpha: number;
}

const known = new Map<string, Color>();

/** Any CSS colour in hex, `rgb()`, `hsl()` or by name. */
export function parseColor(css: string): Color | undefined {
  let color = known.get(css);
  if (!color) {
    const parsed = colord(css);
    if (!parsed.isValid()) return undefined;
    color = { hex: parsed.alpha(1).toHex(), alpha: parsed.alpha() };
    known.set(css, color);
  }
  return color;
}

/** Red, green and blue, from 0 to 1. */
export function channelsOf({ hex }: Color): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16) / 255);
}
