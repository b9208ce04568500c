import { PDFString, type PDFContext, type PDFRef } from "pdf-lib";
import type { AssetLoader } from "../assets.ts";
import type { Face } from "../fonts/face.ts";
import { subsetFont } from "../fonts/subset.ts";
import { addCompressed, compress, hex4 } from "./objects.ts";

const SYMBOLIC = 4;
const MAPPINGS_PER_BLOCK = 100;

function toUnicodeMap(texts: readonly (readonly [number, string])[]): string {
  const entries = texts
    .filter(([, text]) => text)
    .map(
      ([id, text]) =>
        `<${hex4(id)}><${text
          .split("")
          .map((unit) => hex4(unit.charCodeAt(0)))
          .join("")}>`,
    );
  const blocks: string[] = [];
  for (let start = 0; start < entries.length; start += MAPPINGS_PER_BLOCK) {
    const block = entries.slice(start, start + MAPPINGS_PER_BLOCK);
    blocks.push(`${block.length} beginbfchar\n${block.join("\n")}\nendbfchar`);
  }
  return [
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
    "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ...blocks,
    "endcmap CMapName currentdict /CMap defineresource pop end end",
  ].join("\n");
}

/** Six capitals that tell one subset of a font from another, as PDF asks. */
function subsetTag(glyphs: readonly number[]): string {
  const hash = glyphs.reduce((value, glyph) => (value * 31 + glyph) % 26 ** 6, 7);
  return Array.from({ length: 6 }, (_, place) =>
    String.fromCharCode(65 + (Math.floor(hash / 26 ** place) % 26)),
  ).join("");
}

export interface UsedGlyph {
  /** In thousandths of an em. */
  readonly width: number;
  text: string;
}

/** Part of a face, compressed and ready to go into any PDF. */
export interface FontProgram {
  readonly face: Face;
  readonly name: string;
  readonly program: Uint8Array;
  readonly length: number;
  readonly toUnicode: Uint8Array;
  readonly widths: (number | number[])[];
}

export function widthOf(face: Face, glyph: number): number {
  return Math.round(face.advanceOf(glyph) * 1000);
}

/** `typable` characters stay in the font's own character map, where a reader looks for what is typed. */
export async function cutFont(
  load: AssetLoader,
  face: Face,
  used: ReadonlyMap<number, UsedGlyph>,
  typable: readonly number[] = [],
): Promise<FontProgram> {
  const glyphs = [...used].sort(([one], [other]) => one - other);
  const ids = glyphs.map(([id]) => id);
  const subset = await subsetFont(load, face, ids, typable);
  const ownName = face.file.postScriptName;
  const widths: FontProgram["widths"] = [];
  let run: number[] = [];
  glyphs.forEach(([id, { width }], index) => {
    if (ids[index - 1] !== id - 1) widths.push(id, (run = []));
    run.push(width);
  });
  return {
    face,
    name: typable.length > 0 ? ownName : `${subsetTag([...ids, face.variableWeight ?? 0])}+${ownName}`,
    program: compress(subset),
    length: subset.length,
    toUnicode: compress(toUnicodeMap(glyphs.map(([id, { text }]) => [id, text]))),
    widths,
  };
}

export function embedFont(
  context: PDFContext,
  ref: PDFRef,
  { face, name, program, length, toUnicode, widths }: FontProgram,
): void {
  const { postScript } = face.file;
  const [ascent, descent] = [Math.round(face.ascent * 1000), -Math.round(face.descent * 1000)];
  const descriptor = context.obj({
    Type: "FontDescriptor",
    FontName: name,
    Flags: SYMBOLIC,
    FontBBox: [-1000, descent, 2000, ascent],
    ItalicAngle: 0,
    Ascent: ascent,
    Descent: descent,
    CapHeight: 700,
    StemV: 80,
    [postScript ? "FontFile3" : "FontFile2"]: addCompressed(
      context,
      program,
      postScript ? { Subtype: "OpenType" } : { Length1: length },
    ),
  });
  const descendant = context.obj({
    Type: "Font",
    Subtype: postScript ? "CIDFontType0" : "CIDFontType2",
    BaseFont: name,
    CIDSystemInfo: { Registry: PDFString.of("Adobe"), Ordering: PDFString.of("Identity"), Supplement: 0 },
    FontDescriptor: context.register(descriptor),
    W: widths,
    ...(!postScript && { CIDToGIDMap: "Identity" }),
  });
  const font = context.obj({
    Type: "Font",
    Subtype: "Type0",
    BaseFont: name,
    Encoding: "Identity-H",
    DescendantFonts: [context.register(descendant)],
    ToUnicode: addCompressed(context, toUnicode),
  });
  context.assign(ref, font);
}
