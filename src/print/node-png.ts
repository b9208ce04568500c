import { type Canvas, createCanvas } from "@napi-rs/canvas";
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

/** A canvas of a card's size is kept for the next card, since making one costs a third as much as drawing on it. */
const MOST_KEPT_PIXELS = 4_000_000;
let keptCanvas: Canvas | undefined;

function canvasOf(width: number, height: number): Canvas {
  if (keptCanvas?.width === width && keptCanvas.height === height) return keptCanvas;
  const canvas = createCanvas(width, height);
  if (width * height <= MOST_KEPT_PIXELS) keptCanvas = canvas;
  return canvas;
}

/** Packs four pixels into three words at a time, which is several times as fast as sharp's own removeAlpha. */
function withoutAlpha(rgba: Uint8Array): Buffer {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const packed = new Int32Array(Buffer.allocUnsafeSlow(Math.ceil(pixels.length / 4) * 12).buffer);
  for (let from = 0, to = 0; from < pixels.length; from += 4, to += 3) {
    const second = pixels[from + 1] ?? 0;
    const third = pixels[from + 2] ?? 0;
    packed[to] = ((pixels[from] ?? 0) & 0xffffff) | (second << 24);
    packed[to + 1] = ((second >> 8) & 0xffff) | (third << 16);
    packed[to + 2] = ((third >> 16) & 0xff) | ((pixels[from + 3] ?? 0) << 8);
  }
  return Buffer.from(packed.buffer, 0, pixels.length * 3);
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
  const canvas = canvasOf(width, height);
  const context = canvas.getContext("2d");
  context.reset();
  context.fillStyle = "#ffffff";
  context.fillRect(0, 0, width, height);
  context.scale(width / across, height / down);
  context.translate(bleed, bleed);
  drawMarks(context, layout.marks, images);
  return sharp(withoutAlpha(canvas.data()), { raw: { width, height, channels: 3 } })
    .withDensity(dpi)
    .png({ compressionLevel: 3 })
    .toBuffer();
}
