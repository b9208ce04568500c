import { createCanvas } from "@napi-rs/canvas";
import { channelsOf, type Color } from "../colors.ts";
import { eachGlyph, type GlyphsMark, type GroupMark, type Mark } from "../marks.ts";
import { compose, IDENTITY, type Matrix, transformRect, translate } from "../matrix.ts";
import { drawMarks } from "../node-canvas.ts";
import { type Outline, parseOutline } from "../outline.ts";
import type { Rect } from "../sizes.ts";
import { drawPixels, MOST_CARD_PIXELS, type View } from "./node-pixels.ts";

/** A small picture with alpha, and where its corner lies from the pixel that it is stamped at. */
interface Stamp extends Rect {
  readonly pixels: Uint8Array | Uint8ClampedArray;
}

/** A stamp is drawn for each quarter of a pixel that it may fall on. */
const PHASES = 4;
const MOST_KEPT_BYTES = 120_000_000;
const NO_IMAGES = new Map<never, never>();
const BLACK: Color = { hex: "#000000", alpha: 1 };

const ids = new WeakMap<object, number>();
let lastId = 0;
const kept = new Map<string | number, Stamp>();
let keptBytes = 0;
/** Glyphs are looked up so often that their keys are numbers, which start from their style's. */
const styleKeys = new Map<string, number>();
const KEYS_PER_STYLE = 65_536 * PHASES * PHASES;

function idOf(thing: object): number {
  if (!ids.has(thing)) ids.set(thing, ++lastId);
  return ids.get(thing) ?? 0;
}

/** When memory is full, the oldest stamps make way. */
function keeping(key: string | number, draw: () => Stamp): Stamp {
  let stamp = kept.get(key);
  if (stamp) return stamp;
  kept.set(key, (stamp = draw()));
  keptBytes += stamp.pixels.length;
  for (const [oldKey, { pixels }] of kept) {
    if (keptBytes <= MOST_KEPT_BYTES) break;
    kept.delete(oldKey);
    keptBytes -= pixels.length;
  }
  return stamp;
}

function around(boxes: readonly Rect[], margin = 0): Rect {
  let [left, top, right, bottom] =
    boxes.length > 0 ? [Infinity, Infinity, -Infinity, -Infinity] : [0, 0, 0, 0];
  for (const { x, y, width, height } of boxes)
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + width),
      Math.max(bottom, y + height),
    ];
  return {
    x: left - margin,
    y: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

function outlineBox(outline: Outline, margin: number): Rect {
  const points = outline.flatMap(([, ...values]) =>
    values.flatMap((x, index) =>
      index % 2 === 0 ? [{ x, y: values[index + 1] ?? 0, width: 0, height: 0 }] : [],
    ),
  );
  return around(points, margin);
}

/** A mitred corner reaches at most twice the stroke's width. */
function shapesBox(marks: readonly Mark[]): Rect {
  return around(
    marks.flatMap((mark) => {
      if (mark.kind === "path") return outlineBox(mark.outline, 2 * (mark.stroke?.width ?? 0));
      return mark.kind === "group" ? transformRect(mark.transform ?? IDENTITY, shapesBox(mark.marks)) : [];
    }),
  );
}

const onlyShapes = new WeakMap<readonly Mark[], boolean>();

function hasOnlyShapes(marks: readonly Mark[]): boolean {
  const found =
    onlyShapes.get(marks) ??
    marks.every((mark) => mark.kind === "path" || (mark.kind === "group" && hasOnlyShapes(mark.marks)));
  onlyShapes.set(marks, found);
  return found;
}

function drawStamp(marks: readonly Mark[], box: Rect, toPixels: Matrix, limit: View): Stamp {
  const reach = transformRect(toPixels, box);
  const [x, y] = [
    Math.max(Math.floor(reach.x) - 1, -limit.width),
    Math.max(Math.floor(reach.y) - 1, -limit.height),
  ];
  const width = Math.max(1, Math.min(Math.ceil(reach.x + reach.width) + 1, limit.width) - x);
  const height = Math.max(1, Math.min(Math.ceil(reach.y + reach.height) + 1, limit.height) - y);
  const context = createCanvas(width, height).getContext("2d");
  context.transform(...compose(translate(-x, -y), toPixels));
  drawMarks(context, marks, NO_IMAGES);
  return { x, y, width, height, pixels: context.getImageData(0, 0, width, height).data };
}

/** `ink` is red, green, blue and opacity. Without it, the stamp shows its own colours. */
function blend(
  stamp: Stamp,
  atX: number,
  atY: number,
  view: View,
  rgb: Uint8Array,
  ink?: readonly number[],
): void {
  const { pixels, width, height } = stamp;
  const left = atX + stamp.x;
  const top = atY + stamp.y;
  const firstColumn = Math.max(0, -left);
  const endColumn = Math.min(width, view.width - left);
  const opacity = (ink?.[3] ?? 1) / 255;
  for (let row = Math.max(0, -top); row < height && top + row < view.height; row++) {
    let from = (row * width + firstColumn) * 4;
    let to = ((top + row) * view.width + left + firstColumn) * 3;
    for (let column = firstColumn; column < endColumn; column++, from += 4, to += 3) {
      const cover = (pixels[from + 3] ?? 0) * opacity;
      if (cover === 0) continue;
      for (let channel = 0; channel < 3; channel++) {
        const under = rgb[to + channel] ?? 0;
        const over = (ink ? ink[channel] : pixels[from + channel]) ?? 0;
        rgb[to + channel] = under + (over - under) * cover + 0.5;
      }
    }
  }
}

/** A position as a whole pixel and a fraction of one, to the nearest phase. */
function phased(position: number): readonly [pixel: number, fraction: number] {
  const rounded = Math.round(position * PHASES) / PHASES;
  return [Math.floor(rounded), rounded - Math.floor(rounded)];
}

function stampGroup({ marks, transform = IDENTITY }: GroupMark, view: View, rgb: Uint8Array): void {
  const [a, b, c, d, e, f] = compose(view.toPixels, transform);
  const [[x, dx], [y, dy]] = [phased(e), phased(f)];
  const toPixels: Matrix = [a, b, c, d, dx, dy];
  const key = `${idOf(marks)} ${toPixels.join(" ")} ${view.width} ${view.height}`;
  blend(
    keeping(key, () => drawStamp(marks, shapesBox(marks), toPixels, view)),
    x,
    y,
    view,
    rgb,
  );
}

function stampGlyphs(mark: GlyphsMark, view: View, rgb: Uint8Array): void {
  const { face, size, color } = mark;
  const [across, , , down, left, top] = view.toPixels;
  const ink = [...channelsOf(color).map((channel) => channel * 255), color.alpha];
  const style = `${idOf(face)} ${size} ${across} ${down} ${view.width} ${view.height}`;
  const firstKey = styleKeys.get(style) ?? styleKeys.size * KEYS_PER_STYLE;
  styleKeys.set(style, firstKey);
  eachGlyph(mark, (id, emsRight, emsUp) => {
    const [x, dx] = phased(left + (mark.x + (emsRight + emsUp * face.slant) * size) * across);
    const [y, dy] = phased(top + (mark.y - emsUp * size) * down);
    const stamp = keeping(firstKey + ((id + dx) * PHASES + dy) * PHASES, () => {
      const unit = size / face.unitsPerEm;
      const inFont = outlineBox(parseOutline(face.pathOf(id)), face.thickening * face.unitsPerEm);
      const box = transformRect([unit, 0, face.slant * unit, -unit, 0, 0], inFont);
      const alone: Mark = {
        ...mark,
        color: BLACK,
        x: 0,
        y: 0,
        words: [{ glyphs: [{ id, x: 0, y: 0, text: "" }], width: 0 }],
      };
      return drawStamp([alone], box, [across, 0, 0, down, dx, dy], view);
    });
    blend(stamp, x, y, view, rgb, ink);
  });
}

/**
 * Cards of a deck repeat a frame, a few ornaments and an alphabet. Where a layout is no more than that, each part is
 * drawn once and its pixels are copied. Returns false, having done nothing, for any other layout.
 */
export function stampPixels(marks: readonly Mark[], view: View, rgb: Uint8Array): boolean {
  const isArt = (mark: Mark): mark is GroupMark =>
    mark.kind === "group" && !mark.clip && hasOnlyShapes(mark.marks);
  const [frame, ...rest] = marks;
  if (view.width * view.height > MOST_CARD_PIXELS || !frame || !isArt(frame)) return false;
  if (!rest.every((mark) => mark.kind === "glyphs" || isArt(mark))) return false;
  const key = `frame ${idOf(frame.marks)} ${String(frame.transform)} ${JSON.stringify(view)}`;
  const { pixels } = keeping(key, () => {
    const drawn = new Uint8Array(rgb.length);
    drawPixels([frame], view, NO_IMAGES, drawn);
    return { x: 0, y: 0, width: view.width, height: view.height, pixels: drawn };
  });
  rgb.set(pixels);
  for (const mark of rest) {
    if (mark.kind === "glyphs") stampGlyphs(mark, view, rgb);
    else stampGroup(mark, view, rgb);
  }
  return true;
}
