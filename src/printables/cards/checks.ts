import { quote } from "../../input/choices.ts";
import type { Problem } from "../../input/input-error.ts";
import type { Layout } from "../../print/layout.ts";
import { millimetres } from "../../print/sizes.ts";
import { SAFE_MARGIN } from "./deck.ts";

const LEAST_SHARP_DPI = 200;
const WANTED_DPI = 300;
const TOLERANCE = 0.3;

export function softPictures({ images }: Layout): Problem[] {
  return images
    .filter(({ dpi }) => dpi < LEAST_SHARP_DPI)
    .map(({ place, name, dpi }) => ({
      place,
      message: `${quote(name)} has a low resolution at this size, ${dpi} dpi, and will print blurred.`,
      hint: `For ${WANTED_DPI} dpi, use a picture ${(WANTED_DPI / Math.max(dpi, 1)).toFixed(1)} times as wide and as tall.`,
    }));
}

export function unsafeTexts({ texts, width, height }: Layout): Problem[] {
  return texts.flatMap((text) => {
    const clearance = Math.min(text.x, text.y, width - text.x - text.width, height - text.y - text.height);
    if (clearance >= SAFE_MARGIN - TOLERANCE) return [];
    const distance = (Math.max(0, clearance) / millimetres(1)).toFixed(1);
    return {
      place: text.place,
      message: `the text is outside the safe area, ${distance} mm from the cut, and may be trimmed off.`,
      hint: "Keep text 3.2 mm (1/8 in) from the edge. --proof draws the safe line.",
    };
  });
}
