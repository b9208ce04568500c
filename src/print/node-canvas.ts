import { type Image, loadImage, Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import type { Color } from "./colors.ts";
import type { Face } from "./fonts/face.ts";
import {
  eachGlyph,
  type GlyphsMark,
  type Mark,
  type PathMark,
  type Shading,
  shownMarks,
  type Stroke,
} from "./marks.ts";
import type { Outline } from "./outline.ts";
import type { Raster } from "./shapes.ts";

export type Images = ReadonlyMap<Raster, Image>;

const decoded = new WeakMap<Raster, Promise<Image>>();
const glyphPaths = new WeakMap<Face, Map<number, Path2D>>();

/** Decodes ahead, so that drawing needs no waiting and one canvas can serve every caller. */
export async function decodeImages(marks: readonly Mark[]): Promise<Images> {
  const rasters = new Set<Raster>();
  const collect = (mark: Mark): void => {
    if (mark.kind === "image") rasters.add(mark.raster);
    else if ("marks" in mark) mark.marks.forEach(collect);
  };
  marks.forEach(collect);
  const images = new Map<Raster, Image>();
  for (const raster of rasters) {
    const image = decoded.get(raster) ?? loadImage(raster.bytes);
    decoded.set(raster, image);
    images.set(raster, await image);
  }
  return images;
}

function css({ hex, alpha }: Color): string {
  return alpha < 1
    ? hex +
        Math.round(alpha * 255)
          .toString(16)
          .padStart(2, "0")
    : hex;
}

function trace(context: SKRSContext2D, outline: Outline): void {
  context.beginPath();
  for (const [command, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] of outline) {
    if (command === "M") context.moveTo(a, b);
    else if (command === "L") context.lineTo(a, b);
    else if (command === "C") context.bezierCurveTo(a, b, c, d, e, f);
    else context.closePath();
  }
}

function gradientOf(context: SKRSContext2D, shading: Shading): CanvasGradient {
  const gradient =
    shading.kind === "linear"
      ? context.createLinearGradient(...shading.from, ...shading.to)
      : context.createRadialGradient(...shading.center, 0, ...shading.center, shading.radius);
  for (const { at, color } of shading.stops) gradient.addColorStop(at, css(color));
  return gradient;
}

function setStroke(
  context: SKRSContext2D,
  { color, width, dash = [], cap = "butt", join = "miter" }: Stroke,
): void {
  context.strokeStyle = css(color);
  context.lineWidth = width;
  context.lineCap = cap;
  context.lineJoin = join;
  context.miterLimit = 4;
  context.setLineDash([...dash]);
}

function drawPath(context: SKRSContext2D, { outline, fill, stroke, evenOdd }: PathMark): void {
  trace(context, outline);
  if (fill) {
    context.fillStyle = "stops" in fill ? gradientOf(context, fill) : css(fill);
    context.fill(evenOdd ? "evenodd" : "nonzero");
  }
  if (stroke) {
    setStroke(context, stroke);
    context.stroke();
  }
}

function pathOfGlyph(face: Face, id: number): Path2D {
  const paths = glyphPaths.get(face) ?? new Map<number, Path2D>();
  const path = paths.get(id) ?? new Path2D(face.pathOf(id));
  glyphPaths.set(face, paths.set(id, path));
  return path;
}

/** A glyph at a time: given a whole word as one path, Skia can leave a hairline between two letters. */
function drawGlyphs(context: SKRSContext2D, mark: GlyphsMark): void {
  const { face, size, color, x, y } = mark;
  const unit = size / face.unitsPerEm;
  context.save();
  context.transform(unit, 0, face.slant * unit, -unit, x, y);
  context.fillStyle = css(color);
  if (face.thickening > 0)
    setStroke(context, { color, width: face.thickening * face.unitsPerEm, join: "round" });
  let [penX, penY] = [0, 0];
  eachGlyph(mark, (id, glyphX, glyphY) => {
    context.translate((glyphX - penX) * face.unitsPerEm, (glyphY - penY) * face.unitsPerEm);
    [penX, penY] = [glyphX, glyphY];
    const path = pathOfGlyph(face, id);
    context.fill(path);
    if (face.thickening > 0) context.stroke(path);
  });
  context.restore();
}

export function drawMarks(context: SKRSContext2D, marks: readonly Mark[], images: Images): void {
  for (const mark of marks) {
    if (mark.kind === "path") drawPath(context, mark);
    else if (mark.kind === "glyphs") drawGlyphs(context, mark);
    else if (mark.kind === "field") drawMarks(context, shownMarks(mark), images);
    else if (mark.kind === "image") {
      const image = images.get(mark.raster);
      if (!image) throw new Error(`${mark.raster.name} was not decoded.`);
      context.globalAlpha = mark.alpha;
      context.imageSmoothingQuality = "medium";
      context.drawImage(image, mark.box.x, mark.box.y, mark.box.width, mark.box.height);
      context.globalAlpha = 1;
    } else {
      context.save();
      if (mark.transform) context.transform(...mark.transform);
      if (mark.clip) {
        trace(context, mark.clip);
        context.clip();
      }
      drawMarks(context, mark.marks, images);
      context.restore();
    }
  }
}
