import type { Origin, RuleText } from "../../games/ruleset.ts";
import { type Art, circle, polygon, type Shape } from "../../print/shapes.ts";
import type { Style } from "../../print/style.ts";
import {
  bold,
  type Child,
  column,
  drawing,
  icon,
  type Inline,
  type Node,
  picture,
  row,
  span,
  text,
} from "../../print/tree.ts";

import type { Kit } from "./kit.ts";

/** An engine's wording, with its `**bold**` set in bold. */
function worded(wording: string): Inline {
  return wording.split("**").map((part, index) => (index % 2 ? bold(part) : part));
}

export function capitals(kit: Kit, content: Inline, style: Style = {}): Node {
  const small = { fontSize: 7.5, fontWeight: 700, letterSpacing: 0.09, color: kit.muted };
  return text(content, { ...small, textTransform: "uppercase", ...style });
}

export function note(kit: Kit, content: Inline, style: Style = {}): Node {
  return text(content, { color: kit.muted, ...style });
}

export function section(kit: Kit, title: string, content: Child, style: Style = {}): Node {
  const heading = text(title, {
    ...kit.display,
    fontSize: kit.size * 1.28,
    color: kit.accent,
    padding: [0, 0, 2, 0],
    borderBottom: { width: 0.6, color: kit.secondary },
    margin: [0, 0, 1.5, 0],
  });
  return column({ gap: kit.size * 0.27, place: `under "${title}"`, ...style }, heading, content);
}

/** Equal columns, each spreading its parts over the whole height. */
export function columns(kit: Kit, stacks: readonly Child[], style: Style = { flexGrow: 1 }): Node {
  const stack = (parts: Child): Node => column({ flex: 1, gap: kit.size * 1.25 }, parts);
  return row({ gap: 20, ...style }, stacks.map(stack));
}

const ORIGIN_NAMES: Readonly<Record<Exclude<Origin, "ours">, string>> = {
  author: "author’s rule",
  ruling: "our ruling or addition",
  house: "house rule",
};

function originMark(kit: Kit, origin: Origin, x: number, y: number, size: number): Shape {
  if (origin === "author") return circle(x, y, size * 0.19, { fill: kit.ink });
  if (origin !== "house") return circle(x, y, size * 0.19, { stroke: kit.ink, strokeWidth: size * 0.07 });
  const house = [
    [-1, 1],
    [-1, -0.2],
    [0, -1.2],
    [1, -0.2],
    [1, 1],
  ] as const;
  return polygon(
    house.map(([across, down]) => [x + across * size * 0.28, y + down * size * 0.28]),
    { fill: kit.accent },
  );
}

export function originKey(kit: Kit): Inline {
  return Object.entries(ORIGIN_NAMES).map(([origin, name], index) => [
    index > 0 ? "\u2003" : "",
    icon({ width: 10, height: 10, shapes: [originMark(kit, origin as Origin, 5, 5, 12)] }),
    `\u00a0${name}`,
  ]);
}

export function markedLine(kit: Kit, origin: Origin, content: Inline): Node {
  const { size } = kit;
  const mark = drawing(() => [originMark(kit, origin, size * 0.3, size * 0.66, size)], {
    width: size * 0.95,
    height: size,
  });
  return row({}, mark, text(content, { flex: 1 }));
}

/** Rules in brief, each marked with who says so. */
export function ruleLines(kit: Kit, rules: readonly RuleText[]): Node[] {
  return rules.map(({ origin, brief }) => markedLine(kit, origin, worded(brief)));
}

/** A section that takes a share of the spare height for each of its parts, and spaces them evenly. */
export function spreadSection(kit: Kit, title: string, parts: readonly Node[]): Node {
  return section(kit, title, parts, { flexGrow: parts.length, justifyContent: "space-between" });
}

export function ruleSection(kit: Kit, title: string, rules: readonly RuleText[]): Node {
  return spreadSection(kit, title, ruleLines(kit, rules));
}

export function panel(kit: Kit, style: Style, ...content: readonly Child[]): Node {
  return column(
    { background: kit.wash, borderRadius: kit.motif.cornerRadius, padding: [6, 8], ...style },
    content,
  );
}

export interface KeyEntry {
  readonly symbol: Art;
  readonly name: string;
  readonly detail: string;
}

/** A game's own name for something, which may be one long word. */
export function nameText(kit: Kit, name: string, fontSize: number, style: Style = {}): Node {
  const words = name.split(" ").length;
  return text(name, { ...kit.display, fontSize, minFontSize: 4, maxLines: Math.min(words, 2), ...style });
}

/** The four attributes or actions side by side. */
export function keyStrip(kit: Kit, entries: readonly KeyEntry[]): Node {
  const tile = ({ symbol, name, detail }: KeyEntry): Node =>
    panel(
      kit,
      { flex: 1, gap: 2 },
      row(
        { gap: 5, alignItems: "center" },
        picture(symbol, { width: 16, height: 16 }),
        nameText(kit, name, 13, { flex: 1 }),
      ),
      text(detail, { lineHeight: 1.12 }),
    );
  return row({ gap: 6, flexShrink: 0 }, entries.map(tile));
}

/** The same four as a list, for a card or a narrow column. */
export function keyList(kit: Kit, entries: readonly KeyEntry[]): Node {
  const entry = ({ symbol, name, detail }: KeyEntry): Node =>
    row(
      { gap: 4 },
      picture(symbol, { width: kit.size * 1.15, height: kit.size * 1.15 }),
      text([bold(name), span(` ${detail}`, { color: kit.muted })], { flex: 1, minFontSize: 5 }),
    );
  return panel(kit, { gap: 1.5, padding: [4, 5], flexShrink: 0 }, entries.map(entry));
}
