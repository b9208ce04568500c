import type { Chart, Point } from "../../document/charts/chart.ts";
import type { Shape as ChartShape } from "../../document/charts/drawing.ts";
import { layoutChart } from "../../document/charts/layout.ts";
import { type Palette, paperPalette } from "../../document/charts/svg.ts";
import { mix } from "../../document/mix-colors.ts";
import { group, label, type LabelStyle, line, path, polygon, rect, type Shape } from "../../print/shapes.ts";
import type { Style } from "../../print/style.ts";
import { column, drawing, type Inline, type Node, row, text } from "../../print/tree.ts";
import type { Theme } from "../../project/game.ts";
import { type Kit, WHITE } from "./kit.ts";

/** A chance is shaded by its size; other figures are plain. */
export type Cell = Point | string;

export interface FigureTable {
  /** Heads the column of row names. */
  readonly corner: string;
  /** Headings above the columns' own, each over an equal share of them. */
  readonly groups?: readonly string[];
  readonly columns: readonly string[];
  readonly rows: readonly {
    readonly name: string;
    readonly cells: readonly Cell[];
    readonly marked?: boolean;
  }[];
  /** The width of the row names, in ems. Names wider than 5 are words, and are set flush left. */
  readonly nameWidth: number;
}

const DEEPEST_SHADE = 0.3;
/** Half the width of a figure such as 54.8, in ems: figures end this far past the middle of their column. */
const HALF_FIGURE = 0.95;

function tableShapes(kit: Kit, table: FigureTable, width: number, height: number): Shape[] {
  const { corner, groups = [], columns, rows, nameWidth } = table;
  const { size } = kit;
  const headLine = size * 1.45;
  const [left, top] = [nameWidth * size, headLine * (groups.length > 0 ? 2 : 1)];
  const [across, down] = [(width - left) / columns.length, (height - top) / rows.length];
  const centred = (content: string, x: number, y: number, style: LabelStyle): Shape =>
    label(content, x, y + size * 0.33, { anchor: "middle", minFontSize: size * 0.6, ...style });
  const rowName = (name: string, y: number, style: LabelStyle): Shape =>
    centred(name, nameWidth > 5 ? 0 : left / 2, y, {
      anchor: nameWidth > 5 ? "start" : "middle",
      maxWidth: left - 2,
      ...style,
    });
  const groupWidth = (width - left) / Math.max(1, groups.length);
  const head = [
    rowName(corner, top - headLine / 2, { fontWeight: 700 }),
    ...columns.map((name, index) =>
      centred(name, left + across * (index + 0.5), top - headLine / 2, {
        fontWeight: 700,
        maxWidth: across - 2,
      }),
    ),
    ...groups.map((name, index) =>
      centred(name, left + groupWidth * (index + 0.5), headLine / 2, {
        fontWeight: 700,
        color: kit.accent,
        maxWidth: groupWidth - 4,
      }),
    ),
  ];
  const shades = rows.flatMap(({ cells }, rowIndex) =>
    cells.flatMap((cell, index) =>
      typeof cell === "string" || cell.value < 0.02
        ? []
        : [
            rect(left + across * index, top + down * rowIndex, across, down, {
              fill: mix(WHITE, kit.accent, cell.value * DEEPEST_SHADE),
            }),
          ],
    ),
  );
  const figures = rows.flatMap(({ name, cells, marked }, rowIndex) => {
    const y = top + down * (rowIndex + 0.5);
    const figure = (cell: Cell, index: number): Shape => {
      const [x, style] = [
        left + across * (index + 0.5),
        { maxWidth: across - 2, fontWeight: marked ? 700 : 400 },
      ];
      if (typeof cell === "string") return centred(cell, x, y, { ...style, fontWeight: 700 });
      return centred(cell.text, x + size * HALF_FIGURE, y, { ...style, anchor: "end" });
    };
    return [rowName(name, y, { fontWeight: nameWidth > 5 ? 400 : 700 }), ...cells.map(figure)];
  });
  const ruleAt = (y: number): string => `M0 ${y}H${width}`;
  const between = rows.map((_, index) => ruleAt(top + down * (index + 1))).join("");
  const dividers = groups.slice(1).map((_, index) => {
    const x = left + groupWidth * (index + 1);
    return line(x, 2, x, height, { stroke: kit.line, strokeWidth: 0.6 });
  });
  const frames = rows.flatMap(({ marked }, index) =>
    marked ? [rect(0.5, top + down * index, width - 1, down, { stroke: kit.accent, strokeWidth: 1 })] : [],
  );
  return [
    ...shades,
    path(between, { stroke: kit.hairline, strokeWidth: 0.4 }),
    path(ruleAt(top) + ruleAt(height), { stroke: kit.ink, strokeWidth: 0.7 }),
    ...dividers,
    ...frames,
    group([...head, ...figures], { features: ["lnum", "tnum"] }),
  ];
}

/** A table of figures, drawn in one piece: hundreds of boxes would be slow to lay out. `grow` lets its rows take spare height. */
export function figureTable(kit: Kit, table: FigureTable, grow = 0): Node {
  const height = kit.size * (1.45 * (table.groups ? 2 : 1) + 1.3 * table.rows.length);
  return drawing((width, given) => tableShapes(kit, table, width, given), {
    minHeight: height,
    maxHeight: height * 1.9,
    flexGrow: grow,
    margin: [1.5, 0],
  });
}

/** A table of words, whose cells wrap. `shares` are the columns' widths. */
export function wordTable(
  kit: Kit,
  shares: readonly number[],
  head: readonly Inline[],
  rows: readonly (readonly Inline[])[],
  grow = 0,
): Node {
  const tableRow = (cells: readonly Inline[], style: Style): Node =>
    row(
      { gap: 7, flexShrink: 0, padding: [2, 0], alignItems: "center", ...style },
      cells.map((cell, index) => text(cell, { flex: shares[index] ?? 1, minFontSize: 5 })),
    );
  return column(
    { flexGrow: grow, lineHeight: 1.14 },
    tableRow(head, { fontWeight: 700, borderBottom: { width: 0.7, color: kit.ink } }),
    rows.map((cells) => tableRow(cells, { flexGrow: 1, borderBottom: { width: 0.4, color: kit.hairline } })),
  );
}

function chartShape(shape: ChartShape, palette: Palette): Shape {
  if (shape.kind === "box")
    return rect(shape.x, shape.y, shape.width, shape.height, { fill: palette(shape.paint, shape.strength) });
  if (shape.kind === "polygon") return polygon(shape.points, { fill: palette(shape.paint) });
  const pen = {
    stroke: palette(shape.paint),
    strokeWidth: shape.thickness,
    dash: shape.dash,
    join: "round",
  } as const;
  return path(`M${shape.points.map((point) => point.join(" ")).join("L")}`, pen);
}

/** A chart that takes whatever height is spare. */
export function chartFigure(kit: Kit, theme: Theme, chart: Chart): Node {
  const palette = paperPalette({ ...theme, colors: { ...theme.colors, ink: kit.ink, accent: kit.accent } });
  const draw = (width: number, height: number): Shape[] => {
    const { shapes, labels } = layoutChart(chart, { width, height, fontSize: 8.5 });
    return [
      ...shapes.map((shape) => chartShape(shape, palette)),
      ...labels.map(({ text: content, x, y, size, anchor, paint, bold }) =>
        label(content, x, y + size * 0.34, {
          anchor,
          fontSize: size,
          color: palette(paint),
          fontWeight: bold ? 700 : 400,
        }),
      ),
    ];
  };
  return drawing(draw, { minHeight: 120, flexGrow: 1 });
}
