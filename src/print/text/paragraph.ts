import { LineBreaker } from "linebreak";
import type { Problem } from "../../input/input-error.ts";
import type { Face, Word } from "../fonts/face.ts";
import type { FontLibrary, FontStack } from "../fonts/font-library.ts";
import { inherit, type ResolvedTextStyle } from "../style.ts";
import type { Icon, Inline } from "../tree.ts";
import {
  findMissing,
  isInvisible,
  missingGlyphsFault,
  scriptFault,
  tidyText,
  unknownFamilyFaults,
} from "./characters.ts";

/** The smallest thing on a line: letters in one face and style, or an icon. Widths are at full size. */
export type Piece = { readonly style: ResolvedTextStyle; readonly width: number } & (
  { readonly face: Face; readonly word: Word } | { readonly icon: Icon }
);

/** What lies between two places where a line may end. */
export interface Chunk {
  readonly pieces: readonly Piece[];
  readonly width: number;
  /** The spaces after it, which are dropped at the end of a line. */
  readonly spaces: readonly Piece[];
  readonly spaceWidth: number;
  /** Shown only if the line ends here. */
  readonly hyphen?: Piece;
  readonly endsLine: boolean;
}

export interface Paragraph {
  readonly chunks: readonly Chunk[];
  readonly style: ResolvedTextStyle;
  readonly face: Face;
  readonly text: string;
  /** The place of its longest part, which is the one to shorten. */
  readonly place: string;
}

interface Part {
  readonly text: string;
  readonly style: ResolvedTextStyle;
  readonly icon?: Icon;
}

interface Stretch extends Part {
  readonly start: number;
  readonly stack: FontStack;
  /** Present if the first font has every character, as it nearly always does. */
  readonly shapeWhole?: (text: string) => Word;
}

/** Lines break around an icon as they would around a letter. */
const ICON_STAND_IN = "x";
const SOFT_HYPHEN = "\u00ad";
/** In ems, on each side. */
export const ICON_MARGIN = 0.05;

function partsOf(content: Inline, style: ResolvedTextStyle): Part[] {
  if (typeof content === "string") {
    const { textTransform } = style;
    const cased =
      textTransform === "none"
        ? content
        : textTransform === "uppercase"
          ? content.toUpperCase()
          : content.toLowerCase();
    return content ? [{ text: tidyText(cased), style }] : [];
  }
  if (!("kind" in content)) return content.flatMap((inner) => partsOf(inner, style));
  if (content.kind === "icon") return [{ text: ICON_STAND_IN, style, icon: content }];
  return partsOf(content.content, inherit(style, content.style));
}

function primaryHasAll(text: string, { primary }: FontStack): boolean {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code !== 10 && !primary.has(code)) return false;
  }
  return true;
}

function wordPiece(face: Face, word: Word, style: ResolvedTextStyle): Piece {
  return { face, word, style, width: word.width * style.fontSize };
}

function addPieces(pieces: Piece[], text: string, { icon, style, stack, shapeWhole }: Stretch): void {
  if (icon) {
    const { width, height } = icon.picture;
    pieces.push({ icon, style, width: ((icon.scale * width) / height + 2 * ICON_MARGIN) * style.fontSize });
    return;
  }
  if (shapeWhole) {
    pieces.push(wordPiece(stack.primary, shapeWhole(text), style));
    return;
  }
  const runs: { face: Face; text: string }[] = [];
  for (const character of text) {
    const face = stack.faceFor(character.codePointAt(0) ?? 0);
    const last = runs.at(-1);
    if (last && (face === last.face || isInvisible(character))) last.text += character;
    else if (face) runs.push({ face, text: character });
  }
  for (const { face, text: letters } of runs)
    pieces.push(wordPiece(face, face.shaper(style.features, style.letterSpacing)(letters), style));
}

function widthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => sum + piece.width, 0);
}

function chunksOf(text: string, stretches: readonly Stretch[]): Chunk[] {
  let current = 0;
  const piecesBetween = (start: number, end: number): Piece[] => {
    const pieces: Piece[] = [];
    for (let from = start; from < end;) {
      while ((stretches[current + 1]?.start ?? Infinity) <= from) current++;
      const stretch = stretches[current];
      if (!stretch) break;
      const to = Math.min(end, stretch.start + stretch.text.length);
      addPieces(pieces, text.slice(from, to), stretch);
      from = to;
    }
    return pieces;
  };

  const chunks: Chunk[] = [];
  const breaker = new LineBreaker(text);
  let start = 0;
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    const endsLine = text[next.position - 1] === "\n";
    const end = next.position - (endsLine ? 1 : 0);
    let lettersEnd = end;
    while (lettersEnd > start && text[lettersEnd - 1] === " ") lettersEnd--;
    const hyphenates = text[next.position - 1] === SOFT_HYPHEN && next.position < text.length;
    const pieces = piecesBetween(start, lettersEnd - (hyphenates ? 1 : 0));
    const hyphens: Piece[] = [];
    const stretch = stretches[current];
    if (hyphenates && stretch && !stretch.icon) addPieces(hyphens, "-", stretch);
    const spaces = piecesBetween(lettersEnd, end);
    chunks.push({
      pieces,
      width: widthOf(pieces),
      spaces,
      spaceWidth: widthOf(spaces),
      hyphen: hyphens[0],
      endsLine,
    });
    start = next.position;
  }
  return chunks;
}

/** Chooses fonts, shapes words and finds where lines may end. What cannot be set goes to `report`. */
export async function readParagraph(
  content: Inline,
  style: ResolvedTextStyle,
  fonts: FontLibrary,
  report: (problem: Problem) => void,
): Promise<Paragraph> {
  const stretches: Stretch[] = [];
  let text = "";
  for (const part of partsOf(content, style)) {
    const stack = await fonts.stackFor(part.style);
    const whole = primaryHasAll(part.text, stack);
    const missing = whole || part.icon ? [] : await findMissing(part.text, stack);
    const fault = scriptFault(part.text) ?? (missing.length > 0 ? missingGlyphsFault(missing) : []);
    for (const found of unknownFamilyFaults(stack, fonts).concat(fault))
      report({ place: part.style.place, ...found });
    const shapeWhole = whole
      ? stack.primary.shaper(part.style.features, part.style.letterSpacing)
      : undefined;
    stretches.push({
      text: part.text,
      style: part.style,
      icon: part.icon,
      start: text.length,
      stack,
      shapeWhole,
    });
    text += part.text;
  }
  const longest = stretches.reduce<Part | undefined>(
    (best, part) => (part.style.place && part.text.length > (best?.text.length ?? 0) ? part : best),
    undefined,
  );
  const { primary: face } = await fonts.stackFor(style);
  const chunks = text ? chunksOf(text, stretches) : [];
  return { chunks, style, face, text, place: (longest?.style ?? style).place };
}
