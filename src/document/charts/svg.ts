import { escapeXml } from "../../input/escape-xml.ts";
import type { Theme } from "../../project/game.ts";
import { mix } from "../mix-colors.ts";
import type { Drawing, Label, Paint, Position, Shape } from "./drawing.ts";

/** Gives the colour for a paint at a strength from 0 to 1. */
export type Palette = (paint: Paint, strength?: number) => string;

/** Solid `#rrggbb` colours for a game's charts on white paper. */
export function paperPalette({ colors: { accent, secondary, ink } }: Theme): Palette {
  const paper = "#ffffff";
  const colors: Record<Paint, string> = {
    ink,
    paper,
    muted: mix(paper, ink, 0.7),
    grid: mix(paper, ink, 0.16),
    series1: accent,
    series2: secondary,
    series3: ink,
    series4: "#2a7f78",
    series5: "#7a4fa3",
    series6: "#b8531f",
  };
  return (paint, strength = 1) => mix(paper, colors[paint], strength);
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

function pathData(points: readonly Position[]): string {
  return points.map(([x, y], index) => `${index === 0 ? "M" : "L"}${round(x)} ${round(y)}`).join("");
}

function shapeSvg(shape: Shape, palette: Palette): string {
  switch (shape.kind) {
    case "box": {
      const box = `x="${round(shape.x)}" y="${round(shape.y)}" width="${round(shape.width)}" height="${round(shape.height)}"`;
      return `<rect ${box} fill="${palette(shape.paint, shape.strength)}"/>`;
    }
    case "polygon":
      return `<path d="${pathData(shape.points)}Z" fill="${palette(shape.paint)}"/>`;
    case "line": {
      const dash = shape.dash ? ` stroke-dasharray="${shape.dash.map(round).join(" ")}"` : "";
      const stroke = `stroke="${palette(shape.paint)}" stroke-width="${round(shape.thickness)}" stroke-linejoin="round"`;
      return `<path d="${pathData(shape.points)}" fill="none" ${stroke}${dash}/>`;
    }
  }
}

function labelSvg({ text, x, y, size, anchor, paint, bold }: Label, palette: Palette): string {
  const place = `x="${round(x)}" y="${round(y + size * 0.34)}" text-anchor="${anchor}"`;
  const look = `font-size="${round(size)}"${bold ? ' font-weight="700"' : ""} fill="${palette(paint)}"`;
  return `<text ${place} ${look}>${escapeXml(text)}</text>`;
}

/** To set the labels in type of your own, pass a drawing with none. */
export function chartSvg(
  { width, height, shapes, labels }: Drawing,
  palette: Palette,
  fontFamily = "",
): string {
  const size = `width="${round(width)}" height="${round(height)}" viewBox="0 0 ${round(width)} ${round(height)}"`;
  const font = fontFamily && ` font-family="${escapeXml(fontFamily)}"`;
  const marks = [
    ...shapes.map((shape) => shapeSvg(shape, palette)),
    ...labels.map((label) => labelSvg(label, palette)),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}${font}>${marks.join("")}</svg>`;
}
