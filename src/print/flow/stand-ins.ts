import type { Rect, Size } from "../sizes.ts";
import { borderWidths, type BoxStyle, fourSides, insetsOf } from "../style.ts";
import { fitText, widthRange } from "../text/lines.ts";
import type { Paragraph } from "../text/paragraph.ts";
import { type Box, isInFlow } from "./boxes.ts";

type Css = Record<string, string | number>;

/** An empty element that takes the room of a box. It has no colour or words, so many cards share one. */
export interface StandIn {
  readonly type: "div";
  readonly props: { readonly id?: number; readonly style: Css; readonly children?: readonly StandIn[] };
}

const COPIED = [
  ...["width", "height", "minWidth", "minHeight", "maxWidth", "maxHeight", "aspectRatio"],
  ...[
    "flexGrow",
    "flexShrink",
    "flexBasis",
    "flexWrap",
    "alignItems",
    "alignSelf",
    "alignContent",
    "justifyContent",
  ],
  ...["gap", "rowGap", "columnGap", "gridColumn", "gridRow", "gridTemplateRows"],
  ...["position", "top", "right", "bottom", "left"],
] as readonly (keyof BoxStyle)[];

const POINTS_PER_PIXEL = 72 / 300;
const DEFAULT_FIELD_WIDTH = 72;

/** Coarse widths make more cards share a layout. */
function roundUp(width: number): number {
  return Math.ceil(width * 2) / 2;
}

function lengths(values: readonly (number | string)[]): string {
  return values.map((value) => (typeof value === "number" ? `${value}px` : value)).join(" ");
}

/** Whether a box's width is settled by what is around it, so that its text need not be measured for it. */
function hasSettledWidth({ node: { style } }: Box, parent: Box, parentSettled: boolean): boolean {
  if (typeof style.width === "number") return true;
  if (!parentSettled) return false;
  if (style.width !== undefined) return true;
  if (style.position === "absolute") return style.left !== undefined && style.right !== undefined;
  if (parent.node.kind === "row") return style.flex !== undefined && style.flexBasis === undefined;
  const [, right, , left] = fourSides(style.margin ?? 0);
  const stretched = (style.alignSelf ?? parent.node.style.alignItems ?? "stretch") === "stretch";
  return (
    parent.node.kind === "column" &&
    parent.node.style.flexWrap !== "wrap" &&
    stretched &&
    right !== "auto" &&
    left !== "auto"
  );
}

function sharedCss(box: Box, parent: Box | undefined): Css {
  const { style } = box.node;
  const gives =
    parent?.node.kind === "row" ? style.width === undefined : box.yields && style.height === undefined;
  const css: Css = {
    display: "flex",
    position: "relative",
    boxSizing: "border-box",
    flexShrink: gives ? 1 : 0,
  };
  if (box.yields) css["minHeight"] = css["minWidth"] = 0;
  if (style.flex !== undefined)
    Object.assign(css, { flexGrow: style.flex, flexShrink: 1, flexBasis: "0%", minWidth: 0 });
  for (const name of COPIED) if (style[name] !== undefined) css[name] = style[name] as string | number;
  const insets = insetsOf(style);
  if (insets.some(Boolean)) css["padding"] = lengths(insets);
  // Borders are handed over as padding, which absolute children would ignore.
  const borders = parent && !isInFlow(box) ? borderWidths(parent.node.style) : [];
  const margins = fourSides(style.margin ?? 0).map((side, index) =>
    side === "auto" ? side : side + (borders[index] ?? 0),
  );
  if (margins.some(Boolean)) css["margin"] = lengths(margins);
  return css;
}

function pictureCss(style: BoxStyle, picture: Size, isRaster: boolean): Css {
  const pinned =
    style.top !== undefined &&
    style.bottom !== undefined &&
    style.left !== undefined &&
    style.right !== undefined;
  if (pinned || (style.flex ?? style.flexGrow) || (style.width !== undefined && style.height !== undefined))
    return {};
  const aspectRatio = picture.width / picture.height;
  if (style.width !== undefined || style.height !== undefined) return { aspectRatio };
  return { aspectRatio, width: picture.width * (isRaster ? POINTS_PER_PIXEL : 1), maxWidth: "100%" };
}

function fieldCss({ node: { style }, textStyle }: Box, type: string, settled: boolean): Css {
  const { fontSize } = textStyle;
  if (type === "checkbox")
    return { width: style.height ?? fontSize, height: style.width ?? fontSize, flexShrink: 0 };
  const [top, , bottom] = insetsOf(style);
  return {
    ...(style.height === undefined && {
      minHeight: fontSize * (type === "multiline" ? 4 : 1.5) + top + bottom,
    }),
    ...(!settled && !style.flexGrow && { width: DEFAULT_FIELD_WIDTH }),
  };
}

/**
 * A grid track of `minmax(longest word, longest line)` asks for width exactly as text does. The child gives the
 * baseline. Until the widths are known, there is no height.
 */
function textStandIn(
  box: Box,
  paragraph: Paragraph,
  css: Css,
  settled: boolean,
  widths: readonly Rect[] | undefined,
  onBaseline: boolean,
): StandIn {
  const { style } = box.node;
  const [narrowest, widest] = settled ? [0, 0] : widthRange(paragraph).map(roundUp);
  const least = style.minFontSize !== undefined ? 0 : style.maxLines === 1 ? widest : narrowest;
  let [height, baseline] = [0, 0];
  const rect = widths?.[box.index];
  if (rect) {
    const [, right, , left] = insetsOf(style);
    const fitted = fitText(paragraph, { width: rect.width - left - right, height: Infinity }, style);
    const [first] = fitted.lines;
    // A one-line title keeps its full height when it shrinks, so that what is under it stays put.
    height = style.maxLines === 1 ? (first?.height ?? 0) : fitted.height;
    baseline = onBaseline ? (first?.baseline ?? 0) * fitted.scale : 0;
  }
  Object.assign(css, {
    display: "grid",
    gridTemplateColumns: `minmax(${least}px, ${widest}px)`,
    gridTemplateRows: `${Math.ceil(height * 64) / 64}px`,
    alignItems: "flex-start",
  });
  const probe: StandIn = { type: "div", props: { style: { display: "flex", height: baseline } } };
  return { type: "div", props: { id: box.index, style: css, children: [probe] } };
}

/** The tree that satori lays out. `widths` is the result of a first pass, which gives each text its height. */
export function standInsFor(root: Box, size: Size, widths?: readonly Rect[]): StandIn {
  const convert = (box: Box, parent: Box | undefined, settled: boolean, onBaseline: boolean): StandIn => {
    const { node } = box;
    let css = sharedCss(box, parent);
    if (!parent) Object.assign(css, { width: size.width, height: size.height, margin: 0 });
    if (node.kind === "text" && box.paragraph)
      return textStandIn(box, box.paragraph, css, settled, widths, onBaseline);
    if (node.kind === "picture")
      css = { ...pictureCss(node.style, node.picture, "bytes" in node.picture), ...css };
    else if (node.kind === "field") css = { ...fieldCss(box, node.field.type, settled), ...css };
    else if (node.kind === "grid") Object.assign(css, { display: "grid", gridTemplateColumns: node.columns });
    else if (node.kind === "column") css["flexDirection"] = "column";
    const children = box.children.map((child) => {
      const aligned = onBaseline || (child.node.style.alignSelf ?? node.style.alignItems) === "baseline";
      return convert(child, box, hasSettledWidth(child, box, settled), aligned);
    });
    return { type: "div", props: { id: box.index, style: css, children } };
  };
  return convert(root, undefined, true, false);
}
