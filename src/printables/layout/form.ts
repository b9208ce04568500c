import { path } from "../../print/shapes.ts";
import type { Style } from "../../print/style.ts";
import { checkbox, column, drawing, type Node, row, text, textField } from "../../print/tree.ts";
import type { Kit } from "./kit.ts";
import { capitals } from "./prose.ts";

/** Room for handwriting. */
const LINE_PITCH = 19;
const SMALLEST_ENTRY = 4;
/** An entry of more characters may wrap. */
const LONG_ENTRY = 60;
/** Notes of more lines are run together, which is easier to read than tiny type. */
const MOST_LINES = 16;
/** Notes of more characters take over the room of a less needed part of the sheet. */
export const LONG_NOTES = 600;

export function boxed(kit: Kit): Style {
  return { border: { width: 0.7, color: kit.line }, borderRadius: kit.motif.cornerRadius };
}

/** A line to write or type on. */
export function entryLine(kit: Kit, name: string, value = "", style: Style = {}): Node {
  const under = { width: 0.6, color: kit.line };
  const look = {
    height: LINE_PITCH,
    fontSize: 11,
    minFontSize: SMALLEST_ENTRY,
    borderBottom: under,
    ...style,
  };
  return textField(name, {
    ...look,
    value: value.replace(/\s+/g, " "),
    multiline: value.length > LONG_ENTRY,
    place: `field "${name}"`,
  });
}

export function captionedLine(kit: Kit, name: string, value = "", { flex, ...style }: Style = {}): Node {
  return column({ flex, gap: 2 }, entryLine(kit, name, value, style), capitals(kit, name));
}

/** A box for one figure, with its caption below. */
export function figureBox(
  kit: Kit,
  name: string,
  caption: string,
  value: number | undefined,
  side = 34,
): Node {
  const look = {
    ...boxed(kit),
    width: side,
    height: side * 0.88,
    fontSize: side * 0.5,
    minFontSize: 6,
    textAlign: "center",
  } as const;
  return column(
    { alignItems: "center", gap: 2 },
    textField(name, { ...look, value: value === undefined ? "" : String(value) }),
    caption !== "" && capitals(kit, caption, { fontSize: 6.5 }),
  );
}

export function tickBox(kit: Kit, name: string, checked: boolean, side = 11): Node {
  return checkbox(name, {
    ...boxed(kit),
    borderRadius: Math.min(2, kit.motif.cornerRadius),
    width: side,
    height: side,
    checked,
  });
}

export function captionedTick(kit: Kit, name: string, checked: boolean): Node {
  return row({ gap: 4, alignItems: "center" }, tickBox(kit, name, checked), text(name));
}

/** A box that takes the spare height. While it is empty it is dotted, to guide a pencil without crossing typed lines. */
export function writingArea(kit: Kit, name: string, value = "", style: Style = {}): Node {
  const lines = value.split(/\r?\n/);
  const dots = drawing(
    (width, height) => {
      const rows = Math.floor(height / LINE_PITCH);
      const guides = Array.from(
        { length: Math.max(0, rows - 1) },
        (_, index) => `M7 ${((index + 1) * height) / rows}H${width - 7}`,
      );
      return [path(guides.join(""), { stroke: kit.line, strokeWidth: 0.6, dash: [0.01, 4], cap: "round" })];
    },
    { position: "absolute", top: 0, right: 0, bottom: 0, left: 0 },
  );
  const look = { flex: 1, padding: [5, 7], fontSize: 10, minFontSize: SMALLEST_ENTRY } as const;
  return column(
    { ...boxed(kit), flex: 1, minHeight: 50, ...style },
    value === "" && dots,
    textField(name, {
      ...look,
      multiline: true,
      value: lines.length > MOST_LINES ? lines.filter(Boolean).join(" / ") : value,
      place: `field "${name}"`,
    }),
  );
}
