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

/** A card-sized canvas and its buffers are kept for the next card, since fresh memory costs as much as drawing. */
const MOST_KEPT_PIXELS = 4_000_000;
let keptCanvas: Canvas | undefined;
let spareBuffers: Buffer[] = [];

function canvasOf(width: number, height: number): Canvas {
  if (keptCanvas?.width === width && keptCanvas.height === height) return keptCanvas;
  const canvas = createCanvas(width, height);
  if (width * height <= MOST_KEPT_PIXELS) [keptCanvas, spareBuffers] = [canvas, []];
  return canvas;
}

/** Packs four pixels into three words at a time, which is several times as fast as sharp's own removeAlpha. */
function packWithoutAlpha(rgba: Uint8Array, rgb: Buffer): void {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length >> 2);
  const packed = new Int32Array(rgb.buffer, 0, rgb.length >> 2);
  const whole = pixels.length & ~3;
  for (let pixel = whole; pixel < pixels.length; pixel++)
    rgb.set(rgba.subarray(pixel * 4, pixel * 4 + 3), pixel * 3);
  for (let from = 0, to = 0; from < whole; from += 4, to += 3) {
    const second = pixels[from + 1] ?? 0;
    const third = pixels[from + 2] ?? 0;
    packed[to] = ((pixels[from] ?? 0) & 0xffffff) | (second << 24);
    packed[to + 1] = ((second >> 8) & 0xffff) | (third << 16);
    packed[to + 2] = ((third >> 16) & 0xff) | ((pixels[from + 3] ?? 0) << 8);
  }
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
  const rgb = (canvas === keptCanvas && spareBuffers.pop()) || Buffer.allocUnsafeSlow(width * height * 3);
  packWithoutAlpha(canvas.data(), rgb);
  const png = await sharp(rgb, { raw: { width, height, channels: 3 } })
    .withDensity(dpi)
    .png({ compressionLevel: 3 })
    .toBuffer();
  if (canvas === keptCanvas) spareBuffers.push(rgb);
  return png;
}
