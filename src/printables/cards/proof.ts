import type { Layout } from "../../print/layout.ts";
import type { Mark } from "../../print/marks.ts";
import { insetRect, rectOutline } from "../../print/outline.ts";
import { SAFE_MARGIN } from "./deck.ts";

const CORNER_RADIUS = 9;
const HALO = { hex: "#ffffff", alpha: 0.9 };

/** The card with its cut line in magenta and its safe line in dashed blue, each edged in white to show on any art. */
export function withProofLines(layout: Layout): Layout {
  const trim = { x: 0, y: 0, width: layout.width, height: layout.height };
  const guide = (inset: number, radius: number, hex: string, dash?: number[]): Mark[] => {
    const outline = rectOutline(insetRect(trim, [inset, inset, inset, inset]), [
      radius,
      radius,
      radius,
      radius,
    ]);
    return [
      { kind: "path", outline, stroke: { color: HALO, width: 1.4, dash } },
      { kind: "path", outline, stroke: { color: { hex, alpha: 1 }, width: 0.7, dash } },
    ];
  };
  const lines = [...guide(0, CORNER_RADIUS, "#e6007e"), ...guide(SAFE_MARGIN, 0, "#0088dd", [3, 2])];
  return { ...layout, marks: [...layout.marks, ...lines] };
}
