import { quote } from "../../input/choices.ts";
import type { Problem } from "../../input/input-error.ts";
import { counted } from "../../input/words.ts";
import type { Word } from "../fonts/face.ts";
import type { Mark } from "../marks.ts";
import { rectOutline } from "../outline.ts";
import type { Picture } from "../shapes.ts";
import type { Rect } from "../sizes.ts";
import type { FittedText, Line } from "../text/lines.ts";
import { ICON_MARGIN, type Paragraph, type Piece } from "../text/paragraph.ts";
import { colorOf, type Pen } from "./scene.ts";

/** An icon's place on its line, to be painted like any other picture. */
export interface IconSlot {
  readonly picture: Picture;
  readonly box: Rect;
  readonly color: string;
}

export interface SetText {
  readonly marks: Mark[];
  readonly icons: IconSlot[];
}

/** In ems above the baseline: about half the height of a capital. */
const ICON_CENTRE = 0.34;
const QUOTED_LENGTH = 40;

/** Adds one line, starting at `x` on the baseline `y`. `stretch` widens each gap between words. */
export function setLine(
  into: SetText,
  line: Line,
  x: number,
  y: number,
  scale: number,
  stretch: number,
  pen: Pen,
): void {
  let open: { readonly piece: Piece; readonly words: Word[] } | undefined;
  const add = (piece: Piece): void => {
    const { style } = piece;
    const [size, width] = [style.fontSize * scale, piece.width * scale];
    const color = style.color === "currentColor" ? pen.style.color : style.color;
    if ("icon" in piece) {
      const [height, margin] = [piece.icon.scale * size, ICON_MARGIN * size];
      const box = {
        x: x + margin,
        y: y - ICON_CENTRE * size - height / 2,
        width: width - 2 * margin,
        height,
      };
      into.icons.push({ picture: piece.icon.picture, box, color: piece.icon.color ?? color });
      open = undefined;
    } else if (open?.piece.style === style && "face" in open.piece && open.piece.face === piece.face) {
      open.words.push(piece.word);
    } else {
      open = { piece, words: [piece.word] };
      into.marks.push({
        kind: "glyphs",
        face: piece.face,
        size,
        color: colorOf(color, pen),
        x,
        y,
        words: open.words,
      });
    }
    if (style.underline) {
      const outline = rectOutline({ x, y: y + size * 0.1, width, height: size * 0.05 });
      into.marks.push({ kind: "path", outline, fill: colorOf(color, pen) });
    }
    x += width;
  };
  line.chunks.forEach((chunk, index) => {
    chunk.pieces.forEach(add);
    if (index < line.chunks.length - 1) {
      chunk.spaces.forEach(add);
      if (stretch > 0 && chunk.spaces.length > 0) [x, open] = [x + stretch, undefined];
    } else if (chunk.hyphen) add(chunk.hyphen);
  });
}

/** Sets lines downwards from the top of `box`, and says what part of it their letters cover. */
export function setLines(
  { style }: Paragraph,
  { lines, scale }: FittedText,
  box: Rect,
  pen: Pen,
): SetText & { readonly inked: Rect } {
  const set: SetText = { marks: [], icons: [] };
  const share = { left: 0, justify: 0, center: 0.5, right: 1 }[style.textAlign];
  let [y, left, right] = [box.y, Infinity, -Infinity];
  for (const line of lines) {
    const spare = box.width - line.width * scale;
    const justified = style.textAlign === "justify" && line !== lines.at(-1) && !line.chunks.at(-1)?.endsLine;
    const gaps = justified ? line.chunks.slice(0, -1).filter((chunk) => chunk.spaces.length > 0).length : 0;
    const x = box.x + spare * share;
    setLine(set, line, x, y + line.baseline * scale, scale, gaps > 0 ? spare / gaps : 0, pen);
    [left, right] = [Math.min(left, x), Math.max(right, x + (gaps > 0 ? box.width : line.width * scale))];
    y += line.height * scale;
  }
  const [first, last, size] = [lines[0], lines.at(-1), style.fontSize * scale];
  const top = box.y + (first?.baseline ?? 0) * scale - size * 0.72;
  const bottom = y - ((last?.height ?? 0) - (last?.baseline ?? 0)) * scale + size * 0.2;
  return { ...set, inked: { x: left, y: top, width: right - left, height: bottom - top } };
}

export function excerptOf({ text }: Paragraph): string {
  const letters = [...text.slice(0, 2 * QUOTED_LENGTH + 2).replaceAll("\n", " ")];
  return quote(letters.slice(0, QUOTED_LENGTH).join("") + (letters.length > QUOTED_LENGTH ? "…" : ""));
}

export function overflowProblem(paragraph: Paragraph, fitted: FittedText, room: number): Problem {
  const size = Math.round(paragraph.style.fontSize * fitted.scale * 100) / 100;
  const count = fitted.lines.length;
  const fitting = Math.max(0, Math.floor((count * room) / fitted.height));
  const detail = {
    width: "it is too wide",
    lines: `it takes ${count} lines, which is more than it may`,
    height: `it takes ${counted(count, "line")} and there is room for ${fitting}`,
  }[fitted.overflow ?? "height"];
  return {
    place: paragraph.place,
    message: `the text ${excerptOf(paragraph)} does not fit: ${fitted.scale < 1 ? "even " : ""}at ${size} pt ${detail}.`,
    hint: "Shorten it, or give it more room.",
  };
}
