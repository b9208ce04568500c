import type { Size } from "../sizes.ts";
import type { TextFit } from "../style.ts";
import type { Chunk, Paragraph } from "./paragraph.ts";

/** Measured at full size. */
export interface Line {
  readonly chunks: readonly Chunk[];
  readonly width: number;
  readonly height: number;
  /** From the top of the line. */
  readonly baseline: number;
}

export interface FittedText {
  readonly lines: readonly Line[];
  /** How far it was shrunk: 1 is full size. */
  readonly scale: number;
  readonly height: number;
  readonly overflow?: "width" | "height" | "lines";
}

const TOLERANCE = 0.05;
const SHRINK_STEP = 0.25;

function lineOf({ style, face }: Paragraph, chunks: readonly Chunk[], width: number): Line {
  let [size, height] = [style.fontSize, style.fontSize * style.lineHeight];
  for (const chunk of chunks) {
    for (const { style: own } of chunk.pieces) {
      size = Math.max(size, own.fontSize);
      height = Math.max(height, own.fontSize * own.lineHeight);
    }
  }
  return { chunks, width, height, baseline: (height + size * (face.ascent - face.descent)) / 2 };
}

export function breakLines(paragraph: Paragraph, room: number): Line[] {
  const lines: Line[] = [];
  let chunks: Chunk[] = [];
  let [pen, width] = [0, 0];
  const endLine = (): void => {
    lines.push(lineOf(paragraph, chunks, width));
    [chunks, pen, width] = [[], 0, 0];
  };
  for (const chunk of paragraph.chunks) {
    const needed = chunk.width + (chunk.hyphen?.width ?? 0);
    if (chunks.length > 0 && pen + needed > room + TOLERANCE) endLine();
    chunks.push(chunk);
    width = pen + needed;
    pen += chunk.width + chunk.spaceWidth;
    if (chunk.endsLine) endLine();
  }
  if (chunks.length > 0) endLine();
  return lines;
}

/** The space above and below one line's letters, which a tight box may do without. */
export function leadingOf({ style }: Paragraph): number {
  return Math.max(0, style.lineHeight - 1) * style.fontSize;
}

function tryScale(paragraph: Paragraph, room: Size, maxLines: number, scale: number): FittedText {
  const lines = breakLines(paragraph, room.width / scale);
  const height = lines.reduce((sum, line) => sum + line.height, 0) * scale;
  const spare = lines.length === 1 ? leadingOf(paragraph) * scale : 0;
  const tooWide = lines.some((line) => line.width * scale > room.width + TOLERANCE);
  const tooTall = height - spare > room.height + TOLERANCE;
  const overflow = tooWide ? "width" : lines.length > maxLines ? "lines" : tooTall ? "height" : undefined;
  return { lines, scale, height, overflow };
}

/** The largest size at which the text fits, or else the smallest allowed, with its overflow. */
export function fitText(
  paragraph: Paragraph,
  room: Size,
  { minFontSize, maxLines = Infinity }: TextFit,
): FittedText {
  const { fontSize } = paragraph.style;
  const smallest = Math.min(fontSize, minFontSize ?? fontSize);
  for (let size = fontSize; ; size = Math.max(smallest, size - SHRINK_STEP)) {
    const fitted = tryScale(paragraph, room, maxLines, size / fontSize);
    if (!fitted.overflow || size <= smallest) return fitted;
  }
}

export function smallestHeight(
  paragraph: Paragraph,
  width: number,
  { minFontSize = Infinity }: TextFit,
): number {
  const scale = Math.min(1, minFontSize / paragraph.style.fontSize);
  return tryScale(paragraph, { width, height: Infinity }, Infinity, scale).height;
}

/** The widths of its longest word and of its longest unbroken line. */
export function widthRange(paragraph: Paragraph): readonly [narrowest: number, widest: number] {
  return [
    paragraph.chunks.reduce((most, chunk) => Math.max(most, chunk.width), 0),
    breakLines(paragraph, Infinity).reduce((most, line) => Math.max(most, line.width), 0),
  ];
}

/** How far below the top of its room the text starts. A shrunk title stays centred on its full-size line. */
export function dropWithin(room: number, { height, scale }: FittedText, fit: TextFit): number {
  const spare = room - height;
  if (spare < 0 || fit.verticalAlign === "middle") return spare / 2;
  if (fit.verticalAlign === "bottom") return spare;
  return fit.maxLines === 1 ? Math.min(spare, height / scale - height) / 2 : 0;
}
