import { JpegEmbedder, PngEmbedder, type PDFContext, type PDFRef } from "pdf-lib";
import type { AssetLoader } from "../assets.ts";
import { channelsOf, type Color } from "../colors.ts";
import { decimal } from "../decimal.ts";
import type { Face } from "../fonts/face.ts";
import type { Shading } from "../marks.ts";
import type { Raster } from "../shapes.ts";
import { EmbeddedFont } from "./embedded-font.ts";
import { addStream, type Dictionary } from "./objects.ts";

type Category = "Font" | "XObject" | "ExtGState" | "Shading";

export interface Resource {
  readonly category: Category;
  readonly name: string;
  readonly ref: PDFRef;
}

/** Marks may lie anywhere, and what clips them is the page. */
export const EVERYWHERE = [-10_000, -10_000, 10_000, 10_000];

export function resourceDictionary(used: Iterable<Resource>): Dictionary {
  const categories: Partial<Record<Category, Record<string, PDFRef>>> = {};
  for (const { category, name, ref } of used) (categories[category] ??= {})[name] = ref;
  return categories;
}

function rounded(values: readonly number[]): number[] {
  return values.map((value) => Number(decimal(value)));
}

function shadingDictionary(
  shading: Shading,
  space: string,
  channels: (color: Color) => number[],
): Dictionary {
  const ramps = shading.stops.flatMap((to, index) => {
    const from = shading.stops[index - 1];
    return from && to.at > from.at ? [{ from, to }] : [];
  });
  return {
    ShadingType: shading.kind === "linear" ? 2 : 3,
    ColorSpace: space,
    Coords: rounded(
      shading.kind === "linear"
        ? [...shading.from, ...shading.to]
        : [...shading.center, 0, ...shading.center, shading.radius],
    ),
    Extend: [true, true],
    Function: {
      FunctionType: 3,
      Domain: [0, 1],
      Bounds: rounded(ramps.slice(1).map(({ from }) => from.at)),
      Encode: ramps.flatMap(() => [0, 1]),
      Functions: ramps.map(({ from, to }) => ({
        FunctionType: 2,
        Domain: [0, 1],
        N: 1,
        C0: rounded(channels(from.color)),
        C1: rounded(channels(to.color)),
      })),
    },
  };
}

/** The fonts, images and paints of one PDF, each stored once. */
export class Resources {
  readonly context: PDFContext;
  readonly #known = new Map<unknown, Resource>();
  readonly #fonts = new Map<Face, EmbeddedFont>();
  readonly #rasters = new Map<Raster, PDFRef>();

  constructor(context: PDFContext) {
    this.context = context;
  }

  once(key: unknown, category: Category, make: () => PDFRef): Resource {
    let resource = this.#known.get(key);
    if (!resource) {
      const ref = make();
      this.#known.set(key, (resource = { category, name: `${category[0]}${this.#known.size}`, ref }));
    }
    return resource;
  }

  font(face: Face): readonly [Resource, EmbeddedFont] {
    const font = this.#fonts.get(face) ?? new EmbeddedFont(this.context, face);
    this.#fonts.set(face, font);
    return [this.once(face, "Font", () => font.ref), font];
  }

  image(raster: Raster): Resource {
    return this.once(raster.bytes, "XObject", () => {
      const ref = this.context.nextRef();
      this.#rasters.set(raster, ref);
      return ref;
    });
  }

  alpha(fill: number, stroke: number): Resource {
    const [ca, CA] = rounded([fill, stroke]);
    return this.once(`alpha ${ca} ${CA}`, "ExtGState", () => this.#add({ ca, CA }));
  }

  shading(shading: Shading): Resource {
    const dictionary = shadingDictionary(shading, "DeviceRGB", channelsOf);
    return this.once(JSON.stringify(dictionary), "Shading", () => this.#add(dictionary));
  }

  /** PDF's gradients are opaque, so one that fades is painted through a grey copy of itself. */
  fade(shading: Shading): Resource {
    const grey = shadingDictionary(shading, "DeviceGray", ({ alpha }) => [alpha]);
    return this.once(`fade ${JSON.stringify(grey)}`, "ExtGState", () => {
      const mask = addStream(this.context, "/Fade sh", {
        Subtype: "Form",
        BBox: EVERYWHERE,
        Group: { S: "Transparency", CS: "DeviceGray" },
        Resources: { Shading: { Fade: grey } },
      });
      return this.#add({ SMask: { S: "Luminosity", G: mask } });
    });
  }

  async embedAll(load: AssetLoader): Promise<void> {
    for (const font of this.#fonts.values()) await font.embed(load);
    for (const [{ format, bytes }, ref] of this.#rasters) {
      // pdf-lib reads from the start of the underlying buffer, which a Node Buffer may share.
      const own = new Uint8Array(bytes);
      const embedder = await (format === "png" ? PngEmbedder.for(own) : JpegEmbedder.for(own));
      await embedder.embedIntoContext(this.context, ref);
    }
  }

  #add(dictionary: Dictionary): PDFRef {
    return this.context.register(this.context.obj(dictionary));
  }
}
