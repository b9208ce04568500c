declare module "harfbuzzjs/hb.js" {
  export default function createModule(options: { wasmBinary: Uint8Array }): Promise<object>;
}

declare module "harfbuzzjs/hbjs.js" {
  export interface HbFace {
    readonly upem: number;
    reference_table(tag: string): Uint8Array | undefined;
    getAxisInfos(): Record<string, { min: number; default: number; max: number } | undefined>;
    collectUnicodes(): Uint32Array;
    getName(id: number, language: string): string;
  }
  export interface HbFont {
    glyphHAdvance(glyph: number): number;
    glyphToPath(glyph: number): string;
    setVariations(variations: Record<string, number>): void;
  }
  export interface HbBuffer {
    addText(text: string): void;
    guessSegmentProperties(): void;
    getGlyphInfos(): { codepoint: number; cluster: number }[];
    getGlyphPositions(): { x_advance: number; x_offset: number; y_offset: number }[];
    destroy(): void;
  }
  export interface HarfBuzz {
    createBlob(bytes: Uint8Array): object;
    createFace(blob: object, index: number): HbFace;
    createFont(face: HbFace): HbFont;
    createBuffer(): HbBuffer;
    shape(font: HbFont, buffer: HbBuffer, features?: string): void;
  }
  export default function wrap(module: object): HarfBuzz;
}
