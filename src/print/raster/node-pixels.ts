import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { Mark } from "../marks.ts";
import type { Matrix } from "../matrix.ts";
import { drawMarks, type Images } from "../node-canvas.ts";

/** A picture's size in pixels, and the way there from a layout's points. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly toPixels: Matrix;
}

/** Up to this size, pictures come by the thousand, and memory for them is worth keeping. */
export const MOST_CARD_PIXELS = 4_000_000;

let keptCanvas: Canvas | undefined;

function canvasFor({ width, height }: View): Canvas {
  if (keptCanvas?.width === width && keptCanvas.height === height) return keptCanvas;
  const canvas = createCanvas(width, height);
  if (width * height <= MOST_CARD_PIXELS) keptCanvas = canvas;
  return canvas;
}

/** Packs four pixels into three words at a time, which is several times as fast as sharp's own removeAlpha. */
function packWithoutAlpha(rgba: Uint8Array, rgb: Uint8Array): void {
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

/** Has Skia draw the marks on white, into `rgb`. */
export function drawPixels(marks: readonly Mark[], view: View, images: Images, rgb: Uint8Array): void {
  const canvas = canvasFor(view);
  const context = canvas.getContext("2d");
  // reset() forgets what was drawn, but leaves the transform in force.
  context.reset();
  context.save();
  context.fillStyle = "#ffffff";
  context.fillRect(0, 0, view.width, view.height);
  context.transform(...view.toPixels);
  drawMarks(context, marks, images);
  context.restore();
  packWithoutAlpha(canvas.data(), rgb);
}
