import type { Rect } from "../../../print/sizes.ts";
import type { Style } from "../../../print/style.ts";
import { column, picture, span, text, type Node } from "../../../print/tree.ts";
import type { Figure, FrontContent, Part } from "./content.ts";
import { emblemBox, frameFor } from "./frame.ts";
import {
  bodyFontSize,
  bodyParts,
  boxAt,
  figureLabelSize,
  figureValueHeight,
  geometryOf,
  isNameCard,
  LINE_HEIGHT,
  typeFontSize,
} from "./geometry.ts";
import { SMALLEST_TEXT, unitOf, type Look } from "./look.ts";
import { emblemArt } from "./ornaments.ts";

const LINING_FIGURES = ["lnum"];
const SMALL_CAPITALS = ["smcp", "lnum"];
const LONGEST_CENTRED_TEXT = 260;

function partText({ content, place }: Pick<Part, "content" | "place">, box: Rect, style: Style): Node {
  return text(content, Object.assign(boxAt(box), { place, verticalAlign: "middle" }, style));
}

function cornerValue(value: Part, box: Rect, { size, colors }: Look): Node {
  const unit = unitOf(size);
  return partText(value, box, {
    padding: [0, 4 * unit, 0.6 * unit, 4 * unit],
    fontWeight: 700,
    fontSize: Math.max(SMALLEST_TEXT, ([18, 14.5][value.length - 1] ?? 12) * unit),
    minFontSize: 5,
    lineHeight: 1,
    features: LINING_FIGURES,
    color: colors.accent,
  });
}

function heading(
  title: Part,
  box: Rect,
  { displayFont }: Look,
  fontSize: number,
  color: string,
  textAlign: Style["textAlign"],
): Node {
  return partText(title, box, {
    fontFamily: displayFont,
    fontWeight: 700,
    fontSize: Math.max(SMALLEST_TEXT, fontSize),
    minFontSize: SMALLEST_TEXT,
    lineHeight: 1.06,
    features: LINING_FIGURES,
    color,
    textAlign,
  });
}

function artwork({ image, emblem }: FrontContent, box: Rect, { size, colors }: Look): Node {
  if (!image)
    return picture(
      emblemArt(emblem, colors.isLowInk),
      Object.assign(boxAt(emblemBox(box)), { color: colors.trim }),
    );
  const unit = unitOf(size);
  // A drawing is shown whole, and a photograph or painting fills the window.
  const isDrawing = !("bytes" in image.picture) || image.picture.fromVector;
  return picture(image.picture, {
    ...boxAt(box),
    fit: isDrawing ? "contain" : "cover",
    padding: isDrawing ? 4 * unit : 0,
    background: colors.panel,
    border: { color: colors.trim, width: 0.7 * unit },
    borderRadius: 2 * unit,
    color: colors.accent,
    opacity: colors.isLowInk ? 0.4 : 1,
    place: image.place,
  });
}

function typeLine(type: Part, box: Rect, { size, colors }: Look): Node {
  const fontSize = typeFontSize(size);
  return partText(type, box, {
    fontSize,
    minFontSize: 5,
    lineHeight: 1.05,
    fontWeight: 700,
    features: SMALL_CAPITALS,
    color: colors.accent,
  });
}

/** The paragraphs shrink as one text, so that they stay in proportion. */
function body(content: FrontContent, box: Rect, { size }: Look): Node {
  const [parts, fontSize] = [bodyParts(content), bodyFontSize(content, size)];
  const paragraphs = parts.map((part, index) => [
    index > 0 ? "\n\n" : "",
    span(
      part.content,
      part === content.flavor
        ? { place: part.place, italic: true, fontSize: fontSize * 0.92 }
        : { place: part.place },
    ),
  ]);
  const isLong = parts.reduce((sum, part) => sum + part.length, 0) > LONGEST_CENTRED_TEXT;
  return partText({ content: paragraphs, place: "" }, box, {
    fontSize,
    minFontSize: SMALLEST_TEXT,
    textAlign: isLong ? "left" : "center",
  });
}

function figureTexts(figure: Figure, { x, y, width, height }: Rect, { size, colors }: Look): Node[] {
  const unit = unitOf(size);
  const value = {
    x: x + 1.5 * unit,
    y: y + 2 * unit,
    width: width - 3 * unit,
    height: figureValueHeight(size),
  };
  const label = { ...value, y: value.y + value.height, height: height - value.height - 3 * unit };
  const fontSize = Math.max(7, (figure.length <= 4 ? 12.5 : 8.5) * unit);
  return [
    partText(figure, value, {
      fontSize,
      minFontSize: 5,
      lineHeight: 1,
      fontWeight: 700,
      features: LINING_FIGURES,
      color: colors.accent,
    }),
    partText({ content: figure.label, place: figure.place }, label, {
      fontSize: figureLabelSize(size),
      minFontSize: 4,
      lineHeight: 1,
      verticalAlign: "top",
      features: SMALL_CAPITALS,
    }),
  ];
}

export function builtInFront(content: FrontContent, look: Look): Node {
  const { size, colors, textFont } = look;
  const { title, value, type, image, figures } = content;
  const at = geometryOf(content, size);
  const unit = unitOf(size);
  const titleSize = ((title?.length ?? 0) <= (value ? 14 : 18) ? 15.5 : 13) * unit;
  return column(
    { color: colors.ink, fontFamily: textFont, lineHeight: LINE_HEIGHT, textAlign: "center" },
    picture(frameFor(at, !image, look), boxAt({ x: 0, y: 0, ...size })),
    at.window && artwork(content, at.window, look),
    title &&
      at.title &&
      heading(title, at.title, look, titleSize, colors.onGround, value ? "left" : "center"),
    value && at.corner && cornerValue(value, at.corner, look),
    type && at.type && typeLine(type, at.type, look),
    at.main &&
      (title && isNameCard(content)
        ? heading(title, at.main, look, 22 * unit, colors.accent, "center")
        : body(content, at.main, look)),
    at.figures.map((box, index) => figures[index] && figureTexts(figures[index], box, look)),
  );
}
