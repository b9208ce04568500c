import { createCanvas } from "@napi-rs/canvas";
import sharp from "sharp";
import { assertPrintable, type Layout } from "./layout.ts";
import { decodeImages, drawMarks } from "./node-canvas.ts";

export interface PngOptions {
  readonly dpi?: number;
  /** How much of the layout's bleed to show. By default, all of it. */
  readonly bleed?: number;
  /** An exact size, for a service that asks for one. The layout is scaled to it. */
  readonly pixelWidth?: number;
  readonly pixelHeight?: number;
}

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
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.fillStyle = "#ffffff";
  context.fillRect(0, 0, width, height);
  context.scale(width / across, height / down);
  context.translate(bleed, bleed);
  drawMarks(context, layout.marks, images);
  return sharp(Buffer.from(canvas.data()), { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .withDensity(dpi)
    .png({ compressionLevel: 3 })
    .toBuffer();
}
