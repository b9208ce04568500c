import type { Problem } from "../../input/input-error.ts";
import { insetRect } from "../outline.ts";
import { millimetres, type Rect } from "../sizes.ts";
import { insetsOf } from "../style.ts";
import { leadingOf } from "../text/lines.ts";
import type { Paragraph } from "../text/paragraph.ts";
import { type Box, isInFlow } from "./boxes.ts";
import { excerptOf } from "./paint-lines.ts";
import { isPulled } from "./stand-ins.ts";

const TOLERANCE = 0.6;

function longestText(box: Box): Paragraph | undefined {
  return box.children
    .filter(isInFlow)
    .map(longestText)
    .reduce(
      (best, next) => ((next?.text.length ?? 0) > (best?.text.length ?? 0) ? next : best),
      box.paragraph,
    );
}

/** How far `inner` sticks out of `outer`, sideways and up or down. */
export function excessOf(inner: Rect, outer: Rect): readonly [across: number, down: number] {
  return [
    Math.max(outer.x - inner.x, inner.x + inner.width - outer.x - outer.width),
    Math.max(outer.y - inner.y, inner.y + inner.height - outer.y - outer.height),
  ];
}

function isMovedOnPurpose(box: Box): boolean {
  const { top, right, bottom, left, rotate } = box.node.style;
  return (
    !isInFlow(box) || isPulled(box.node.style) || (top ?? right ?? bottom ?? left ?? rotate) !== undefined
  );
}

/** The problem, if a box's children need more room than it has. */
export function findOverflow(box: Box, rects: readonly Rect[]): Problem | undefined {
  const rect = rects[box.index];
  if (!rect || box.children.length === 0) return undefined;
  const room = insetRect(rect, insetsOf(box.node.style));
  let [across, down] = [0, 0];
  for (const child of box.children) {
    const own = rects[child.index];
    if (!own || isMovedOnPurpose(child) || (box.node.style.clip && !longestText(child))) continue;
    const [wide, tall] = excessOf(own, room);
    across = Math.max(across, wide);
    down = Math.max(down, tall - (child.paragraph ? leadingOf(child.paragraph) / 2 : 0));
  }
  if (Math.max(across, down) <= TOLERANCE) return undefined;
  const text = longestText(box);
  const excess = Math.ceil((Math.max(across, down) / millimetres(1)) * 10) / 10;
  const what = text?.text ? `the part with the text ${excerptOf(text)}` : "a part";
  return {
    place: text?.place || box.textStyle.place,
    message: `${what} does not fit: it is ${excess} mm too ${across > down ? "wide" : "tall"}.`,
    hint: "Shorten it, or give it more room.",
  };
}
