import { join } from "node:path";
import { readInputBytes } from "../../files/read-input.ts";
import { BUNDLED_FONTS, FALLBACK_FAMILIES } from "../../print/bundled-fonts.ts";
import { openFontFile, startHarfBuzz } from "../../print/fonts/font-file.ts";
import { openBundled } from "../../print/fonts/font-library.ts";
import { loadAsset } from "../../print/node-assets.ts";
import type { GameFolder } from "../../project/project.ts";
import { readOwnFonts } from "../own-fonts.ts";
import { aliasFont } from "./font-alias.ts";

export interface BookFonts {
  readonly files: Buffer[];
  /** The families to try for each use, in order, by the names that Typst knows them by. */
  readonly stacks: Readonly<Record<"text" | "bold" | "italic" | "display" | "code", readonly string[]>>;
  has(codePoint: number): boolean;
}

export async function loadBookFonts({ game, folder, fonts: extra }: GameFolder): Promise<BookFonts> {
  const { text, display } = game.theme.fonts;
  const harfBuzz = await startHarfBuzz(loadAsset);
  const own = await readOwnFonts([text, display, ...extra], (path) => readInputBytes(join(folder, path)));
  const behind = [...FALLBACK_FAMILIES, ...extra.map(({ family }) => family)];
  const families = [...new Set([text.family, display.family, ...behind])];
  const bundled = BUNDLED_FONTS.filter(
    ({ family }) => families.includes(family) && !own.some((font) => font.family === family),
  );
  const faces = [
    ...own.map((font) => ({
      weight: 400,
      italic: false,
      ...font,
      file: openFontFile(harfBuzz, font.bytes, font.name),
    })),
    ...(await Promise.all(
      bundled.map(async (font) => ({ ...font, file: await openBundled(harfBuzz, loadAsset, font.asset) })),
    )),
  ];
  const aliasOf = (family: string): string => `deckpress${families.indexOf(family)}`;
  const stack = (first: string): string[] => [...new Set([first, ...behind, ...families])].map(aliasOf);
  // Typst does not thicken or lean letters, so emphasis that the text face lacks is set in one that has it.
  const stackWith = (has: (face: (typeof faces)[number]) => boolean): string[] =>
    stack(faces.some((face) => face.family === text.family && has(face)) ? text.family : "Noto Sans");
  return {
    files: faces.map(({ family, weight, italic, file }) =>
      aliasFont(file.bytes, { family: aliasOf(family), postScriptName: file.postScriptName, weight, italic }),
    ),
    stacks: {
      text: stack(text.family),
      bold: stackWith(({ weight }) => weight > 500),
      italic: stackWith(({ italic }) => italic),
      display: stack(display.family),
      code: stack("Noto Sans"),
    },
    has: (codePoint) =>
      faces.some(({ file, weight, italic }) => weight === 400 && !italic && file.characters.has(codePoint)),
  };
}
