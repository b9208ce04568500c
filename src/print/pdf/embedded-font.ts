import { type PDFContext, type PDFRef, PDFString } from "pdf-lib";
import type { AssetLoader } from "../assets.ts";
import { decimal } from "../decimal.ts";
import type { Face, Word } from "../fonts/face.ts";
import { subsetFont } from "../fonts/subset.ts";
import { addStream, hex4 } from "./objects.ts";

const POSTSCRIPT_NAME = 6;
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

/** A face in one PDF. It notes the glyphs that pages use, and embeds those at the end. */
export class EmbeddedFont {
  readonly ref: PDFRef;
  readonly #context: PDFContext;
  readonly #face: Face;
  readonly #glyphs = new Map<number, { readonly width: number; text: string }>();
  readonly #encoded = new Map<Word, string>();
  readonly #typable: number[] = [];

  constructor(context: PDFContext, face: Face) {
    this.#context = context;
    this.#face = face;
    this.ref = context.nextRef();
  }

  /** Keeps characters that no page shows, for a reader to type into a form. */
  keepForTyping(codePoints: Iterable<number>): void {
    const shape = this.#face.shaper(["-ccmp", "-locl"], 0);
    for (const codePoint of codePoints) {
      this.#typable.push(codePoint);
      const character = String.fromCodePoint(codePoint);
      const [glyph, second] = shape(character).glyphs;
      if (glyph && !second) this.#use(glyph.id, character);
    }
  }

  /** The word as the inside of a `TJ` array, leaving the pen at its end. Raised glyphs are set on their own. */
  encode(word: Word, size: number): string {
    const known = this.#encoded.get(word);
    if (known !== undefined) return known;
    let [encoded, pen] = ["", 0];
    const moveTo = (x: number): void => {
      const step = Math.round((pen - x * 1000) * 10) / 10;
      if (step !== 0) encoded += step;
      pen -= step;
    };
    for (const { id, x, y, text } of word.glyphs) {
      moveTo(x);
      encoded += y === 0 ? `<${hex4(id)}>` : `]TJ ${decimal(y * size)} Ts[<${hex4(id)}>]TJ 0 Ts[`;
      pen += this.#use(id, text);
    }
    moveTo(word.width);
    encoded = `${encoded.replaceAll("><", "")} `;
    if (word.glyphs.every(({ y }) => y === 0)) this.#encoded.set(word, encoded);
    return encoded;
  }

  #use(id: number, text: string): number {
    const glyph = this.#glyphs.get(id) ?? { width: Math.round(this.#face.advanceOf(id) * 1000), text };
    // A space stands in for invisible characters too, and should still copy as a space.
    if (!glyph.text || text === " ") glyph.text = text;
    this.#glyphs.set(id, glyph);
    return glyph.width;
  }

  async embed(load: AssetLoader): Promise<void> {
    const [context, face] = [this.#context, this.#face];
    const { postScript } = face.file;
    const glyphs = [...this.#glyphs].sort(([one], [other]) => one - other);
    const ids = glyphs.map(([id]) => id);
    const program = await subsetFont(load, face, ids, this.#typable);
    const ownName = face.file.face.getName(POSTSCRIPT_NAME, "en").replace(/[^\w-]/g, "") || "Font";
    const name =
      this.#typable.length > 0 ? ownName : `${subsetTag([...ids, face.variableWeight ?? 0])}+${ownName}`;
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
      [postScript ? "FontFile3" : "FontFile2"]: addStream(
        context,
        program,
        postScript ? { Subtype: "OpenType" } : { Length1: program.length },
      ),
    });
    const descendant = context.obj({
      Type: "Font",
      Subtype: postScript ? "CIDFontType0" : "CIDFontType2",
      BaseFont: name,
      CIDSystemInfo: { Registry: PDFString.of("Adobe"), Ordering: PDFString.of("Identity"), Supplement: 0 },
      FontDescriptor: context.register(descriptor),
      W: glyphs.flatMap(([id, { width }]) => [id, [width]]),
      ...(!postScript && { CIDToGIDMap: "Identity" }),
    });
    const font = context.obj({
      Type: "Font",
      Subtype: "Type0",
      BaseFont: name,
      Encoding: "Identity-H",
      DescendantFonts: [context.register(descendant)],
      ToUnicode: addStream(context, toUnicodeMap(glyphs.map(([id, { text }]) => [id, text]))),
    });
    context.assign(this.ref, font);
  }
}
