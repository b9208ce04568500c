import type { Rect, Size } from "../../../print/sizes.ts";
import type { Style } from "../../../print/style.ts";
import type { FrontContent, Part } from "./content.ts";
import { marginOf, unitOf } from "./look.ts";

/**
 * Where the parts of the built-in card go. It is worked out from letter counts and in coarse steps, so that most
 * cards of a deck share one frame and none needs the layout engine. Text then shrinks if the count misjudged it.
 */
export interface Geometry {
  readonly corner?: Rect;
  readonly title?: Rect;
  readonly window?: Rect;
  readonly panel?: Rect;
  readonly type?: Rect;
  readonly divider?: Rect;
  readonly main?: Rect;
  readonly figures: readonly Rect[];
}

export const LINE_HEIGHT = 1.22;
/** In ems, with the room that is lost at the ends of lines. */
const LETTER_WIDTH = 0.53;
const PANEL_STEP = 14;

export function boxAt({ x, y, width, height }: Rect): Style {
  return { position: "absolute", left: x, top: y, width: Math.max(0, width), height: Math.max(0, height) };
}

export function bodyParts({ texts, flavor }: FrontContent): readonly Part[] {
  return flavor ? [...texts, flavor] : texts;
}

/** A card with neither text nor picture is its name, so that goes large in the panel. */
export function isNameCard(content: FrontContent): boolean {
  return content.title !== undefined && !content.image && bodyParts(content).length === 0;
}

/** Text grows and shrinks less than the card does, and does not start under 8 points. */
export function bodyFontSize(content: FrontContent, size: Size): number {
  const length = bodyParts(content).reduce((sum, part) => sum + part.length, 0);
  const atPokerSize = length > 150 ? 9 : content.title || content.type ? 10 : 13;
  return Math.max(8, atPokerSize * unitOf(size) ** 0.8);
}

export function typeFontSize(size: Size): number {
  return Math.max(7, 9 * unitOf(size));
}

export function figureValueHeight(size: Size): number {
  return Math.max(11, 15 * unitOf(size));
}

export function figureLabelSize(size: Size): number {
  return Math.max(6, 7 * unitOf(size));
}

function linesFor(length: number, fontSize: number, width: number): number {
  return Math.max(1, Math.ceil((length * fontSize * LETTER_WIDTH) / width));
}

function bodyHeight(content: FrontContent, size: Size, width: number): number {
  const [parts, fontSize] = [bodyParts(content), bodyFontSize(content, size)];
  let lines = parts.length - 1;
  for (const { lineLengths } of parts)
    for (const length of lineLengths) lines += linesFor(length, fontSize, width);
  return Math.max(0, lines) * fontSize * LINE_HEIGHT;
}

/** The figures' cells, in rows that end at `bottom`. */
function figureCells(
  { figures }: FrontContent,
  size: Size,
  { x, width }: Pick<Rect, "x" | "width">,
  bottom: number,
): Rect[] {
  if (figures.length === 0) return [];
  const most = figures.some(({ length, label }) => length > 7 || label.length > 9) ? 3 : 4;
  const rows = Math.ceil(figures.length / most);
  const perRow = Math.ceil(figures.length / rows);
  const labelSize = figureLabelSize(size);
  const labelLines = figures.some(({ label }) => linesFor(label.length, labelSize, width / perRow) > 1)
    ? 2
    : 1;
  const height = 4 * unitOf(size) + figureValueHeight(size) + labelLines * labelSize;
  return figures.map((_, index) => {
    const row = Math.floor(index / perRow);
    const cellWidth = width / Math.min(perRow, figures.length - row * perRow);
    return {
      x: x + (index % perRow) * cellWidth,
      y: bottom - (rows - row) * height,
      width: cellWidth,
      height,
    };
  });
}

function headerOf(content: FrontContent, size: Size): Pick<Geometry, "corner" | "title"> {
  const [unit, margin] = [unitOf(size), marginOf(size)];
  const { value } = content;
  const height = 29 * unit;
  const corner = value && {
    x: margin,
    y: margin,
    width: value.length <= 3 ? height : (14 + 5.5 * value.length) * unit,
    height,
  };
  const x = margin + (corner ? corner.width + 6 * unit : 0);
  const hasTitle = content.title && !isNameCard(content);
  return {
    corner,
    title: hasTitle ? { x, y: margin, width: size.width - margin - x, height: height - unit } : undefined,
  };
}

export function geometryOf(content: FrontContent, size: Size): Geometry {
  const [unit, margin] = [unitOf(size), marginOf(size)];
  const header = headerOf(content, size);
  const [top, bottom] = [margin + (header.corner || header.title ? 34 * unit : 0), size.height - margin];
  const outer = { x: margin, width: size.width - 2 * margin };
  const inner = { x: margin + 10 * unit, width: outer.width - 20 * unit };
  const hasMain = isNameCard(content) || bodyParts(content).length > 0;
  const figures = figureCells(content, size, inner, bottom - 5 * unit);
  if (!hasMain && !content.type && figures.length === 0)
    return { ...header, window: { ...outer, y: top, height: bottom - top }, figures };

  const typeLines = content.type
    ? Math.min(2, linesFor(content.type.length * 1.15, typeFontSize(size), inner.width))
    : 0;
  const typeHeight = typeLines * typeFontSize(size) * 1.1;
  const hasDivider = typeLines > 0 && hasMain;
  const above = 7 * unit + typeHeight + (hasDivider ? 8 * unit : 0);
  const below = figures[0] ? bottom - figures[0].y + 3 * unit : 7 * unit;
  const wanted = above + bodyHeight(content, size, inner.width) + below;
  const usual = size.height * (content.image ? 0.38 : 0.45);
  const stepped = hasMain
    ? usual + Math.ceil(Math.max(0, wanted - usual) / (PANEL_STEP * unit)) * PANEL_STEP * unit
    : wanted;

  // A picture keeps its window. An emblem gives way to long text, since a sliver of window looks worse than none.
  const spare = bottom - top - stepped - 4 * unit;
  const windowHeight = content.image ? Math.max(spare, size.height * 0.2) : spare < 24 * unit ? 0 : spare;
  const panelTop = top + (windowHeight > 0 ? windowHeight + 4 * unit : 0);
  return {
    ...header,
    window: windowHeight > 0 ? { ...outer, y: top, height: windowHeight } : undefined,
    panel: { ...outer, y: panelTop, height: bottom - panelTop },
    type: content.type && { ...inner, y: panelTop + 7 * unit, height: typeHeight },
    divider: hasDivider ? { ...inner, y: panelTop + 9.5 * unit + typeHeight, height: 3 * unit } : undefined,
    main: hasMain ? { ...inner, y: panelTop + above, height: bottom - below - panelTop - above } : undefined,
    figures,
  };
}
