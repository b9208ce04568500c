import { expect, it } from "vitest";
import { compose, scale, translate } from "../matrix.ts";
import { loadAsset } from "../node-assets.ts";
import { openPress } from "../press.ts";
import { circle, polygon, rect } from "../shapes.ts";
import { column, icon, italic, picture, span, text } from "../tree.ts";
import { drawPixels } from "./node-pixels.ts";
import { stampPixels } from "./node-stamps.ts";

const press = await openPress(loadAsset);
const size = { width: 100, height: 80 };
const view = { width: 433, height: 353, toPixels: compose(scale(4.01), translate(4, 4)) };
const frame = { ...size, shapes: [rect(-4, -4, 108, 50, { fill: "#fc8" })] };
const badge = {
  width: 10,
  height: 10,
  shapes: [
    circle(5, 5, 4, { opacity: 0.5 }),
    polygon(
      [
        [0, 9],
        [5, -3],
        [10, 9],
      ],
      { stroke: "red" },
    ),
  ],
};

it.each([9, 14.25])("stamps what Skia would draw, at %d points", async (fontSize) => {
  const words = [
    "Żółć fjord ",
    icon(badge),
    span(" faint ", { color: "#0000ff80" }),
    italic("leant x\u0302 ♠"),
  ];
  const tree = column(
    { fontSize, fontFamily: "Bricolage Grotesque" },
    picture(frame, { position: "absolute", left: 0, top: 0, ...size }),
    picture(badge, { position: "absolute", left: 85, top: -12, width: 30, height: 30, color: "teal" }),
    text(words, { position: "absolute", left: 3.3, top: 20, width: 90, height: 58 }),
  );
  const { marks, problems } = await press.layOut(tree, { ...size, bleed: 4, place: "card" });
  expect(problems).toEqual([]);
  const [stamped, drawn] = [new Uint8Array(433 * 353 * 3), new Uint8Array(433 * 353 * 3)];
  expect(stampPixels(marks, view, stamped)).toBe(true);
  drawPixels(marks, view, new Map(), drawn);
  const gaps = drawn.map((value, at) => Math.abs(value - stamped[at]!));
  // A stamp is at most an eighth of a pixel out of place, which only changes the shade of an edge.
  expect(gaps.reduce((most, gap) => Math.max(most, gap))).toBeLessThan(128);
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(1);
  expect([...drawn.subarray(0, 3), ...drawn.subarray(-3)]).toEqual([255, 204, 136, 255, 255, 255]);
});

it("leaves other layouts to Skia", async () => {
  const { marks } = await press.layOut(column({ background: "red" }, text("a")), { ...size, place: "card" });
  expect(stampPixels(marks, view, new Uint8Array(0))).toBe(false);
});
