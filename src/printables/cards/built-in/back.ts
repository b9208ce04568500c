import { path, type Picture, type Shape } from "../../../print/shapes.ts";
import { column, drawing, picture, text, type Node } from "../../../print/tree.ts";
import { FILLING, type Part } from "./front.ts";
import { marginOf, SMALLEST_TEXT, unitOf, type Look } from "./look.ts";
import { placedEmblem, plaquePath, sunburst } from "./ornaments.ts";

/** It has eight points, so a back looks the same either way up. */
const BACK_EMBLEM = 1;
const LONGEST_NAME = 40;

export function pictureBack(art: Picture, place: string): Node {
  return column({}, picture(art, { ...FILLING, fit: "cover", place }));
}

/** Its frame keeps well inside the cut, where a printer's drift shows less. */
export function builtInBack(words: Part | undefined, { size, colors, displayFont, textFont }: Look): Node {
  const unit = unitOf(size);
  const { ground, trim, isLowInk } = colors;
  const isName = (words?.length ?? 0) <= LONGEST_NAME;
  const frame = (width: number, height: number): Shape[] => [
    ...(isLowInk ? [] : [sunburst(width, height, 8 * unit)]),
    path(plaquePath(width, height, 8 * unit), { stroke: trim, strokeWidth: (isLowInk ? 0.6 : 1.4) * unit }),
    path(plaquePath(width, height, 8 * unit, 3.5 * unit), { stroke: trim, strokeWidth: 0.5 * unit }),
  ];
  const emblem = (share: number): Node =>
    drawing(
      (width, height) => {
        const radius = Math.min(width, height) * share;
        return radius < 8 * unit
          ? []
          : placedEmblem(BACK_EMBLEM, width / 2, height / 2, radius, ground, isLowInk);
      },
      { flex: 1, color: trim },
    );
  const plaque = (width: number, height: number): Shape[] => [
    path(plaquePath(width, height, 5 * unit), { fill: colors.panel }),
    path(plaquePath(width, height, 5 * unit, 2.2 * unit), { stroke: colors.accent, strokeWidth: 0.5 * unit }),
  ];
  const style = isName
    ? {
        fontFamily: displayFont,
        fontWeight: 700,
        fontSize: Math.max(8, 19 * unit),
        lineHeight: 1.1,
        color: colors.accent,
        features: ["lnum"],
      }
    : { fontFamily: textFont, fontSize: Math.max(8, 10.5 * unit), color: colors.ink };
  const label =
    words &&
    column(
      { padding: [11 * unit, 9 * unit] },
      drawing(plaque, FILLING),
      text(words.content, { ...style, minFontSize: SMALLEST_TEXT, textAlign: "center", place: words.place }),
    );
  return column(
    { background: ground, padding: marginOf(size) + 2 * unit },
    column(
      { flex: 1, padding: 9 * unit },
      drawing(frame, FILLING),
      label ? [emblem(0.33), label, emblem(0.33)] : emblem(0.42),
    ),
  );
}
