import type { HarfBuzz } from "harfbuzzjs/hbjs.js";
import type { AssetLoader } from "../assets.ts";
import { BUNDLED_FONTS, FALLBACK_FAMILIES } from "../bundled-fonts.ts";
import type { ResolvedTextStyle } from "../style.ts";
import { Face } from "./face.ts";
import { type FontFile, openFontFile } from "./font-file.ts";

/** One of an author's font files. A variable font serves every weight. */
export interface OwnFont {
  readonly family: string;
  readonly weight?: number;
  readonly italic?: boolean;
  readonly bytes: Uint8Array;
  /** The file's name, for messages. */
  readonly name: string;
}

type FontChoice = Pick<ResolvedTextStyle, "fontFamily" | "fontWeight" | "italic">;

interface Source {
  readonly family: string;
  readonly weight: number;
  readonly italic: boolean;
  readonly open: () => Promise<FontFile>;
  readonly faces: Map<string, Face>;
  file?: Promise<FontFile>;
}

/** The faces to try for one style, in order. Only the first is loaded until a character needs more. */
export class FontStack {
  readonly primary: Face;
  readonly unknownFamilies: readonly string[];
  readonly #loaders: readonly (() => Promise<Face>)[];
  readonly #chosen = new Map<number, Face | undefined>();

  constructor(primary: Face, loaders: readonly (() => Promise<Face>)[], unknownFamilies: readonly string[]) {
    this.primary = primary;
    this.#loaders = loaders;
    this.unknownFamilies = unknownFamilies;
  }

  /** Loads what `faceFor` will need to answer for a character. */
  async find(codePoint: number): Promise<Face | undefined> {
    if (this.#chosen.has(codePoint)) return this.#chosen.get(codePoint);
    let found: Face | undefined;
    for (const load of this.#loaders) {
      const face = await load();
      if (!face.has(codePoint)) continue;
      found = face;
      break;
    }
    this.#chosen.set(codePoint, found);
    return found;
  }

  faceFor(codePoint: number): Face | undefined {
    return this.primary.has(codePoint) ? this.primary : this.#chosen.get(codePoint);
  }
}

/** As in CSS: the slant matters most, and bold looks for bolder before lighter. */
function distance(source: Source, { fontWeight, italic }: FontChoice): number {
  const wrongWay = fontWeight > 500 ? source.weight < fontWeight : source.weight > fontWeight;
  return (
    (source.italic === italic ? 0 : 10_000) + (wrongWay ? 1000 : 0) + Math.abs(source.weight - fontWeight)
  );
}

/** HarfBuzz keeps a font's bytes for good, so every press in a process shares one copy. */
const bundledFiles = new Map<string, FontFile>();

export async function openBundled(harfBuzz: HarfBuzz, load: AssetLoader, asset: string): Promise<FontFile> {
  const file = bundledFiles.get(asset) ?? openFontFile(harfBuzz, await load(asset), asset);
  bundledFiles.set(asset, file);
  return file;
}

export class FontLibrary {
  readonly #families = new Map<string, Source[]>();
  readonly #stacks = new Map<string, Promise<FontStack>>();
  readonly #fallbacks: readonly string[];

  constructor(harfBuzz: HarfBuzz, load: AssetLoader, ownFonts: readonly OwnFont[]) {
    for (const { family, weight = 400, italic = false, bytes, name } of ownFonts) {
      const file = openFontFile(harfBuzz, bytes, name);
      this.#add({ family, weight, italic, faces: new Map(), open: () => Promise.resolve(file) });
    }
    const ownFamilies = new Set(this.#families.keys());
    for (const { asset, ...font } of BUNDLED_FONTS) {
      if (ownFamilies.has(font.family.toLowerCase())) continue;
      this.#add({
        ...font,
        faces: new Map(),
        open: () => openBundled(harfBuzz, load, asset),
      });
    }
    this.#fallbacks = [...FALLBACK_FAMILIES, ...ownFamilies];
  }

  get familyNames(): string[] {
    return [...this.#families.values()].flatMap((sources) => sources[0]?.family ?? []);
  }

  stackFor(choice: FontChoice): Promise<FontStack> {
    const key = `${choice.fontWeight} ${choice.italic} ${String(choice.fontFamily)}`;
    let stack = this.#stacks.get(key);
    if (!stack) {
      this.#stacks.set(key, (stack = this.#openStack(choice)));
      stack.catch(() => this.#stacks.delete(key));
    }
    return stack;
  }

  #add(source: Source): void {
    const key = source.family.toLowerCase();
    this.#families.set(key, [...(this.#families.get(key) ?? []), source]);
  }

  async #openStack(choice: FontChoice): Promise<FontStack> {
    const wanted = [choice.fontFamily].flat();
    const unknown = wanted.filter((family) => !this.#families.has(family.toLowerCase()));
    const loaders = [...wanted, ...this.#fallbacks].flatMap((family, index) => {
      const sources = this.#families.get(family.toLowerCase()) ?? [];
      const [best] = sources.toSorted((one, other) => distance(one, choice) - distance(other, choice));
      return best ? [() => this.#faceOf(best, choice, index < wanted.length)] : [];
    });
    const [first] = loaders;
    if (!first) throw new Error("The fallback fonts are not among the bundled ones.");
    return new FontStack(await first(), loaders, unknown);
  }

  /** Only a family that was asked for is leant or thickened: a suit sign in bold text stays as it is. */
  async #faceOf(source: Source, { fontWeight, italic }: FontChoice, asked: boolean): Promise<Face> {
    const file = await (source.file ??= source.open().catch((error: unknown) => {
      source.file = undefined;
      throw error;
    }));
    const axis = file.face.getAxisInfos()["wght"];
    const options = {
      variableWeight: axis && Math.min(axis.max, Math.max(axis.min, fontWeight)),
      slanted: asked && italic && !source.italic,
      thickened: asked && !axis && fontWeight >= 600 && source.weight <= 500,
    };
    const key = JSON.stringify(options);
    const face = source.faces.get(key) ?? new Face(file, options);
    source.faces.set(key, face);
    return face;
  }
}
