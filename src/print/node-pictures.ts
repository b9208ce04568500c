import type { Metadata, Sharp } from "sharp";
import { InputError } from "../input/input-error.ts";
import type { Picture, Raster } from "./shapes.ts";

const MOST_PIXELS = 64_000_000;
const DRAWN_SVG_SIDE = 2000;

async function encode(image: Sharp, format: Raster["format"], name: string): Promise<Raster> {
  const encoded = format === "jpeg" ? image.jpeg({ quality: 95, chromaSubsampling: "4:4:4" }) : image.png();
  const { data, info } = await encoded.toBuffer({ resolveWithObject: true });
  return { name, format, bytes: data, width: info.width, height: info.height };
}

/** Whether a PDF reader and Skia would both show these bytes as a browser does. */
function isPlain({ orientation = 1, space, depth, hasProfile }: Metadata): boolean {
  return orientation === 1 && ["srgb", "b-w"].includes(space) && depth === "uchar" && !hasProfile;
}

async function decode(bytes: Uint8Array, name: string): Promise<Picture | string> {
  if (/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 200)))) {
    const { readSvgArt } = await import("./svg-art.ts");
    const art = readSvgArt(new TextDecoder().decode(bytes));
    if (art) return art;
  }
  const { default: sharp } = await import("sharp");
  const metadata = await sharp(bytes, { limitInputPixels: false }).metadata();
  const { format, width, height } = metadata;
  if (format === "svg") {
    const density = Math.min(100_000, Math.max(1, (72 * DRAWN_SVG_SIDE) / Math.max(width, height)));
    return { ...(await encode(sharp(bytes, { density }), "png", name)), fromVector: true };
  }
  if (format !== "png" && format !== "jpeg")
    return `this is a ${format.toUpperCase()} picture, which cannot be printed.`;
  if (width * height > MOST_PIXELS)
    return `${width} × ${height} pixels is more than the limit of ${MOST_PIXELS / 1e6} million.`;
  if (!isPlain(metadata)) return encode(sharp(bytes).autoOrient().toColourspace("srgb"), format, name);
  // Reading it through finds a file that was cut short.
  await sharp(bytes).resize(8, 8, { fit: "fill" }).raw().toBuffer();
  return { name, format, bytes, width, height };
}

/** A PNG, JPEG or SVG file as a picture, upright and in sRGB. `name` is its place in messages. */
export async function loadPicture(bytes: Uint8Array, name: string): Promise<Picture> {
  const picture = await decode(bytes, name).catch(() => "this is not a picture, or it is damaged.");
  if (typeof picture !== "string") return picture;
  throw new InputError({ place: name, message: picture, hint: "Save it again as PNG, JPEG or SVG." });
}
