import type { AssetLoader } from "../assets.ts";
import type { FontLibrary } from "../fonts/font-library.ts";
import type { FontFile } from "../fonts/font-file.ts";
import { DEFAULT_TEXT_STYLE } from "../style.ts";
import { cutFont, type FontProgram, type UsedGlyph, widthOf } from "./font-program.ts";

/** Latin, Greek and Cyrillic with all their extensions, and common punctuation and currency signs. */
const TYPABLE: readonly (readonly [number, number])[] = [
  [0x20, 0x7e],
  [0xa1, 0x52f],
  [0x1c80, 0x1c8f],
  [0x1e00, 0x1fff],
  [0x2010, 0x2027],
  [0x2030, 0x205e],
  [0x20a0, 0x2122],
  [0x2212, 0x2212],
  [0x2c60, 0x2c7f],
  [0xa640, 0xa69f],
  [0xa720, 0xa7ff],
];

const made = new WeakMap<FontFile, FontProgram>();

/** A reader redraws a field in the form's own font, so that font holds every letter that may be typed. */
export async function typingFont(fonts: FontLibrary, load: AssetLoader): Promise<FontProgram> {
  const { primary: face } = await fonts.stackFor(DEFAULT_TEXT_STYLE);
  const known = made.get(face.file);
  if (known) return known;
  const typable = [...face.file.characters].filter((code) =>
    TYPABLE.some(([first, last]) => code >= first && code <= last),
  );
  const shape = face.shaper(["-ccmp", "-locl"], 0);
  const glyphs = new Map<number, UsedGlyph>();
  for (const text of typable.map((code) => String.fromCodePoint(code))) {
    const [glyph, second] = shape(text).glyphs;
    if (glyph && !second && !glyphs.has(glyph.id))
      glyphs.set(glyph.id, { width: widthOf(face, glyph.id), text });
  }
  const program = await cutFont(load, face, glyphs, typable);
  made.set(face.file, program);
  return program;
}
