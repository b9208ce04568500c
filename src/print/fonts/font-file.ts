import createModule from "harfbuzzjs/hb.js";
import wrap, { type HarfBuzz, type HbFace } from "harfbuzzjs/hbjs.js";
import { InputError } from "../../input/input-error.ts";
import { startOnce, WASM_ASSETS } from "../assets.ts";

export const startHarfBuzz = startOnce(async (load) =>
  wrap(await createModule({ wasmBinary: await load(WASM_ASSETS.shaper) })),
);

const POSTSCRIPT_NAME = 6;

export interface FontFile {
  readonly harfBuzz: HarfBuzz;
  readonly bytes: Uint8Array;
  readonly face: HbFace;
  readonly characters: ReadonlySet<number>;
  readonly postScriptName: string;
  /** In font units. */
  readonly ascender: number;
  readonly descender: number;
  /** Whether its outlines are PostScript's, and not TrueType's. */
  readonly postScript: boolean;
}

function refusal(bytes: Uint8Array, face: HbFace): string | undefined {
  if (String.fromCharCode(...bytes.subarray(0, 3)) === "wOF")
    return "this is a WOFF font, which is for the web only.";
  if (!face.reference_table("cmap") || !face.reference_table("hhea"))
    return "this is not a font, or it is damaged.";
  if (face.reference_table("COLR") || !(face.reference_table("glyf") ?? face.reference_table("CFF ")))
    return "this font's letters are of a kind that cannot be printed (colour, bitmap or CFF2).";
  return undefined;
}

export function openFontFile(harfBuzz: HarfBuzz, bytes: Uint8Array, name: string): FontFile {
  const face = harfBuzz.createFace(harfBuzz.createBlob(bytes), 0);
  const message = refusal(bytes, face);
  if (message) throw new InputError({ place: name, message, hint: "Use a plain .ttf or .otf file." });
  const characters = new Set(face.collectUnicodes());
  // harfbuzzjs's own hExtents() writes past the space that it reserves, and damages the first font loaded.
  const header = new DataView(Uint8Array.from(face.reference_table("hhea") ?? []).buffer);
  const [ascender, descender] = [header.getInt16(4), header.getInt16(6)];
  const postScriptName = face.getName(POSTSCRIPT_NAME, "en").replace(/[^\w-]/g, "") || "Font";
  return {
    harfBuzz,
    postScriptName,
    bytes,
    face,
    characters,
    ascender,
    descender,
    postScript: !face.reference_table("glyf"),
  };
}
