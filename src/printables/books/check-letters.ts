import { readInputText } from "../../files/read-input.ts";
import type { Problem } from "../../input/input-error.ts";
import { isInvisible, missingGlyphsFault } from "../../print/text/characters.ts";
import type { BookFonts } from "./fonts.ts";

const NOT_PRINTED = new Set(["file", "route", "url", "id", "face", "alt", "page"]);

function missingIn(value: unknown, fonts: BookFonts): string[] {
  const printed = JSON.stringify(value, (key, inner: unknown) => (NOT_PRINTED.has(key) ? undefined : inner));
  const unescaped = printed.replace(/\\(?:u([\da-f]{4})|.)/g, (_, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : "",
  );
  return [...new Set(unescaped)].filter(
    (letter) => !fonts.has(letter.codePointAt(0) ?? 0) && !isInvisible(letter),
  );
}

/** Typst would leave out a letter that no font has. `value` is all the text that came from one file. */
export async function checkLetters(
  value: unknown,
  { file, shownAs }: { readonly file: string; readonly shownAs: string },
  fonts: BookFonts,
): Promise<Problem[]> {
  const missing = missingIn(value, fonts);
  if (missing.length === 0) return [];
  const lines = (await readInputText(file)).split("\n");
  const byLine = new Map<number, string[]>();
  for (const letter of missing) {
    const line = lines.findIndex((text) => text.includes(letter)) + 1;
    byLine.set(line, [...(byLine.get(line) ?? []), letter]);
  }
  return [...byLine].map(([line, letters]) => ({
    place: line > 0 ? `${shownAs}, line ${line}` : shownAs,
    message: missingGlyphsFault(letters).message,
    hint: 'The book needs it. Add a font that has it under "fonts" in game.yaml, or put the passage inside <WebOnly>.',
  }));
}
