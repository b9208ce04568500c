import sharp from "sharp";
import { assertPrintable, type Layout } from "./layout.ts";
import { compose, scale, translate } from "./matrix.ts";
import { decodeImages } from "./node-canvas.ts";
import { drawPixels, MOST_CARD_PIXELS } from "./raster/node-pixels.ts";
import { stampPixels } from "./raster/node-stamps.ts";

export interface PngOptions {
  readonly dpi?: number;
  /** How much of the layout's bleed to show. By default, all of it. */
  readonly bleed?: number;
  /** An exact size, for a service that asks for one. The layout is scaled to it. */
  readonly pixelWidth?: number;
  readonly pixelHeight?: number;
}

/** Kept from one card to the next, since fresh memory costs as much as drawing. */
let spareBuffers: Buffer[] = [];

/** An opaque RGB picture on white, with its resolution recorded. */
export async function toPng(layout: Layout, options: PngOptions = {}): Promise<Uint8Array> {
  assertPrintable([layout]);
  const { dpi = 300, bleed = layout.bleed } = options;
  const [across, down] = [layout.width + 2 * bleed, layout.height + 2 * bleed];
  const {
    pixelWidth: width = Math.round((across * dpi) / 72),
    pixelHeight: height = Math.round((down * dpi) / 72),
  } = options;
  const images = await decodeImages(layout.marks);
  const view = {
    width,
    height,
    toPixels: compose(scale(width / across, height / down), translate(bleed, bleed)),
  };
  spareBuffers = spareBuffers.filter(({ length }) => length === width * height * 3);
  const rgb = spareBuffers.pop() ?? Buffer.allocUnsafeSlow(width * height * 3);
  if (!stampPixels(layout.marks, view, rgb)) drawPixels(layout.marks, view, images, rgb);
  const png = await sharp(rgb, { raw: { width, height, channels: 3 } })
    .withDensity(dpi)
    .png({ compressionLevel: 3 })
    .toBuffer();
  if (width * height <= MOST_CARD_PIXELS) spareBuffers.push(rgb);
  return png;
}
