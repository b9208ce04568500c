import { circle, path, type Picture, type Shape } from "../../../print/shapes.ts";
import type { Size } from "../../../print/sizes.ts";
import type { Style } from "../../../print/style.ts";
import {
  column,
  drawing,
  italic,
  picture,
  row,
  span,
  text,
  type Inline,
  type Node,
} from "../../../print/tree.ts";
import { marginOf, SMALLEST_TEXT, unitOf, type Look } from "./look.ts";
import { divider, placedEmblem, plaquePath, sunburst } from "./ornaments.ts";

/** A cell, ready to set. */
export interface Part {
  readonly content: Inline;
  readonly place: string;
  /** Roughly, in letters. */
  readonly length: number;
}

export interface Figure extends Part {
  readonly label: string;
}

export interface FrontContent {
  readonly title?: Part;
  readonly value?: Part;
  readonly type?: Part;
  readonly texts: readonly Part[];
  readonly flavor?: Part;
  readonly figures: readonly Figure[];
  readonly image?: { readonly picture: Picture; readonly place: string };
  readonly emblem: number;
}

export const FILLING: Style = { position: "absolute", top: 0, right: 0, bottom: 0, left: 0 };
const LINING_FIGURES = ["lnum"];
const SMALL_CAPITALS = ["smcp", "lnum"];
const LINE_HEIGHT = 1.22;

/** Text grows and shrinks less than the card does, and does not start under 8 points. */
function bodySize(atPokerSize: number, size: Size): number {
  return Math.max(8, atPokerSize * unitOf(size) ** 0.8);
}

function corner({ content, place, length }: Part, { size, colors }: Look): Node {
  const unit = unitOf(size);
  const height = 29 * unit;
  const width = length <= 3 ? height : (14 + 5.5 * length) * unit;
  const ring = (inset: number, paint: object): Shape => {
    const [radius, straight] = [height / 2 - inset, width - height];
    const arc = `a${radius} ${radius} 0 0 1 0`;
    return straight === 0
      ? circle(height / 2, height / 2, radius, paint)
      : path(
          `M${height / 2} ${inset}h${straight}${arc} ${2 * radius}h${-straight}${arc} ${-2 * radius}Z`,
          paint,
        );
  };
  const medallion = [
    ring(0, { fill: colors.panel }),
    ring(1.8 * unit, { stroke: colors.accent, strokeWidth: 0.6 * unit }),
  ];
  return column(
    { width, height, padding: [0, 4 * unit, 0.6 * unit, 4 * unit] },
    drawing(() => medallion, FILLING),
    text(content, {
      flex: 1,
      fontWeight: 700,
      fontSize: Math.max(SMALLEST_TEXT, ([18, 14.5][length - 1] ?? 12) * unit),
      minFontSize: 5,
      maxLines: 1,
      lineHeight: 1,
      features: LINING_FIGURES,
      color: colors.accent,
      textAlign: "center",
      verticalAlign: "middle",
      place,
    }),
  );
}

function heading({ content, place }: Part, { displayFont }: Look, style: Style): Node {
  const shared = { fontFamily: displayFont, fontWeight: 700, features: LINING_FIGURES, lineHeight: 1.08 };
  return text(content, { ...shared, minFontSize: SMALLEST_TEXT, verticalAlign: "middle", place, ...style });
}

function header(title: Part | undefined, value: Part | undefined, look: Look): Node | undefined {
  if (!title && !value) return undefined;
  const unit = unitOf(look.size);
  const fontSize = Math.max(SMALLEST_TEXT, ((title?.length ?? 0) <= (value ? 14 : 18) ? 15.5 : 13) * unit);
  return row(
    { height: 29 * unit, gap: 6 * unit, margin: [0, 0, 5 * unit, 0] },
    value && corner(value, look),
    title &&
      heading(title, look, {
        flex: 1,
        fontSize,
        color: look.colors.onGround,
        textAlign: value ? "left" : "center",
        padding: [0, 0, unit, 0],
      }),
  );
}

/** Judged by the number of letters, since a sliver of window looks worse than none. */
function leavesNoWindow({ image, texts, flavor, type, figures }: FrontContent, { size }: Look): boolean {
  const unit = unitOf(size);
  const parts = flavor ? [...texts, flavor] : texts;
  const fontSize = bodySize(9, size);
  const lettersPerLine = (size.width - 2 * marginOf(size) - 21 * unit) / (fontSize * 0.52);
  const lines = parts.reduce((sum, { length }) => sum + Math.ceil(length / lettersPerLine) + 1, -1);
  const fixed = 2 * marginOf(size) + (80 + (type ? 19 : 0) + Math.ceil(figures.length / 4) * 28) * unit;
  return !image && lines * fontSize * LINE_HEIGHT > size.height - fixed;
}

/** The card's picture, or else its emblem. Without a picture it gives way to long text, down to nothing. */
function window({ image, emblem }: FrontContent, { size, colors }: Look): Node {
  const unit = unitOf(size);
  const [notch, gap] = [5 * unit, 4 * unit];
  const keyline = { stroke: colors.trim, strokeWidth: 0.7 * unit };
  if (image) {
    const isArt = !("bytes" in image.picture) || image.picture.fromVector;
    return column(
      {
        flex: 1,
        minHeight: size.height * 0.24,
        margin: [0, 0, gap, 0],
        background: colors.panel,
        borderRadius: 2 * unit,
        border: { color: colors.trim, width: keyline.strokeWidth },
        clip: true,
      },
      picture(image.picture, {
        ...FILLING,
        fit: isArt ? "contain" : "cover",
        place: image.place,
        color: colors.accent,
        opacity: colors.isLowInk ? 0.4 : 1,
        padding: isArt ? 4 * unit : 0,
      }),
    );
  }
  const draw = (width: number, room: number): Shape[] => {
    const height = room - gap;
    if (height < 20 * unit) return height > 2 * unit ? divider(width, Math.min(height, 4 * unit)) : [];
    const radius = Math.min(width, height) * 0.41;
    return [
      ...(colors.isLowInk ? [] : [sunburst(width, height, notch)]),
      path(plaquePath(width, height, notch, 0.35 * unit), keyline),
      ...placedEmblem(emblem, width / 2, height / 2, radius, colors.ground, colors.isLowInk),
    ];
  };
  return drawing(draw, { flex: 1, color: colors.trim });
}

function figureRows(figures: readonly Figure[], { size, colors }: Look): Node[] {
  const unit = unitOf(size);
  const most = figures.some(({ length, label }) => length > 7 || label.length > 9) ? 3 : 4;
  const perRow = Math.ceil(figures.length / Math.ceil(figures.length / most));
  const rule = { width: 0.4, color: colors.accent };
  const cell = ({ label, content, place, length }: Figure, index: number): Node =>
    column(
      {
        flex: 1,
        padding: [0, 1.5 * unit],
        borderLeft: index > 0 ? rule : undefined,
        justifyContent: "center",
        place,
      },
      text(content, {
        fontWeight: 700,
        fontSize: Math.max(7, (length <= 4 ? 12.5 : 8.5) * unit),
        minFontSize: 5,
        height: Math.max(11, 15 * unit),
        verticalAlign: "middle",
        features: LINING_FIGURES,
        color: colors.accent,
      }),
      text(label, {
        fontSize: Math.max(SMALLEST_TEXT, 7 * unit),
        minFontSize: 4.5,
        maxLines: 2,
        features: SMALL_CAPITALS,
      }),
    );
  return Array.from({ length: Math.ceil(figures.length / perRow) }, (_, index) =>
    row(
      { borderTop: rule, padding: [2.5 * unit, 0, 0, 0], lineHeight: 1, flexShrink: 0 },
      figures.slice(index * perRow, (index + 1) * perRow).map(cell),
    ),
  );
}

/** The paragraphs shrink as one text, so that they stay in proportion. Overflow is laid to the longest. */
function body({ texts, flavor, title, type }: FrontContent, { size }: Look): Node | undefined {
  const parts = flavor ? [...texts, flavor] : texts;
  const [longest] = parts.toSorted((a, b) => b.length - a.length);
  if (!longest) return undefined;
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const pokerSize = length > 150 ? 9 : title || type ? 10 : 13;
  const fontSize = bodySize(pokerSize, size);
  const gap = span("\n\u00A0\n", { fontSize: fontSize * 0.4 });
  const content = parts.flatMap((part, index) => [
    ...(index > 0 ? [gap] : []),
    part === flavor
      ? span(italic(part.content), { place: part.place, fontSize: fontSize * 0.92 })
      : span(part.content, { place: part.place }),
  ]);
  const textAlign = length > 260 ? "left" : "center";
  return text(content, {
    flexGrow: 1,
    padding: 1.5 * unitOf(size),
    fontSize,
    minFontSize: SMALLEST_TEXT,
    verticalAlign: "middle",
    textAlign,
    place: longest.place,
  });
}

function panel(main: Node | undefined, content: FrontContent, look: Look): Node | undefined {
  const { type, figures, image } = content;
  if (!main && !type && figures.length === 0) return undefined;
  const { size, colors } = look;
  const unit = unitOf(size);
  const plaque = (width: number, height: number): Shape[] => [
    path(plaquePath(width, height, 5 * unit), { fill: colors.panel }),
    path(plaquePath(width, height, 5 * unit, (colors.isLowInk ? 0.35 : 2.2) * unit), {
      stroke: colors.accent,
      strokeWidth: 0.5 * unit,
    }),
  ];
  const typeStyle = {
    fontSize: Math.max(7, 9 * unit),
    minFontSize: 5.5,
    maxLines: 2,
    flexShrink: 0,
    lineHeight: 1.05,
  };
  return column(
    {
      flexGrow: leavesNoWindow(content, look) ? 1 : 0,
      minHeight: main ? size.height * (image ? 0.36 : 0.43) : 0,
      padding: [7 * unit, 9 * unit],
      gap: 3 * unit,
      textAlign: "center",
    },
    drawing(plaque, FILLING),
    type &&
      text(type.content, {
        ...typeStyle,
        fontWeight: 700,
        features: SMALL_CAPITALS,
        color: colors.accent,
        place: type.place,
      }),
    type && main && drawing(divider, { height: 3 * unit, color: colors.accent }),
    main,
    figures.length > 0 && figureRows(figures, look),
  );
}

export function builtInFront(content: FrontContent, look: Look): Node {
  const { size, colors, textFont } = look;
  const words = body(content, look);
  // A card with no text is its name, so that goes large in the panel.
  const name = !words && !content.image ? content.title : undefined;
  const nameStyle: Style = { flex: 1, fontSize: Math.max(8, 22 * unitOf(size)), color: colors.accent };
  return column(
    {
      background: colors.ground,
      padding: marginOf(size),
      color: colors.ink,
      fontFamily: textFont,
      lineHeight: LINE_HEIGHT,
    },
    header(name ? undefined : content.title, content.value, look),
    !leavesNoWindow(content, look) && window(content, look),
    panel(name ? heading(name, look, nameStyle) : words, content, look),
  );
}
