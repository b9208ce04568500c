import type { PDFContext, PDFRef } from "pdf-lib";
import type { AssetLoader } from "../assets.ts";
import { decimal } from "../decimal.ts";
import type { Face, Word } from "../fonts/face.ts";
import { cutFont, embedFont, type UsedGlyph, widthOf } from "./font-program.ts";
import { hex4 } from "./objects.ts";

/** A face in one PDF. It notes the glyphs that pages use, and embeds those at the end. */
export class EmbeddedFont {
  readonly ref: PDFRef;
  readonly #context: PDFContext;
  readonly #face: Face;
  readonly #glyphs = new Map<number, UsedGlyph>();
  readonly #encoded = new Map<Word, string>();

  constructor(context: PDFContext, face: Face) {
    this.#context = context;
    this.#face = face;
    this.ref = context.nextRef();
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
    const glyph = this.#glyphs.get(id) ?? { width: widthOf(this.#face, id), text };
    // A space stands in for invisible characters too, and should still copy as a space.
    if (!glyph.text || text === " ") glyph.text = text;
    this.#glyphs.set(id, glyph);
    return glyph.width;
  }

  async embed(load: AssetLoader): Promise<void> {
    embedFont(this.#context, this.ref, await cutFont(load, this.#face, this.#glyphs));
  }
}
