import { plainText } from "../../document/text.ts";
import type { Table } from "../../document/tree.ts";

/** Some of a table's columns, and how to set them. */
export interface TablePart {
  readonly columns: readonly number[];
  /** Each column's share of the width. */
  readonly shares: readonly number[];
  readonly fontSize: number;
  /** Whether it needs the page's full width. */
  readonly wide: boolean;
}

/** In ems: a letter or figure, on the generous side, and the space around a cell. */
const [LETTER, CELL_PADDING] = [0.56, 0.9];
const LONGEST_UNBROKEN = 20;
const SMALLEST_SIZE = 7.5;

function longest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, text.length), 1);
}

/** A table with too many columns for the page is set in parts, each of which repeats the first column. */
export function planTable(
  { head, rows }: Table,
  measure: number,
  fullWidth: number,
  fontSize: number,
): TablePart[] {
  const columns = head.map((title, index) => {
    const cells = rows.map((row) => plainText(row[index]?.content ?? []));
    const words = [plainText(title.content), ...cells].flatMap((text) =>
      text.split(/\s|(?=[\u3000-\u9fff])/),
    );
    const wraps = longest(cells) > LONGEST_UNBROKEN;
    const least = Math.max(longest(words), wraps ? 12 : longest(cells)) * LETTER + CELL_PADDING;
    const most = Math.max(longest(cells), plainText(title.content).length) * LETTER + CELL_PADDING;
    const mean = cells.reduce((sum, text) => sum + text.length, 0) / Math.max(1, cells.length);
    return { index, wraps, least, most, mean };
  });
  const total = (chosen: typeof columns, width: "least" | "most"): number =>
    chosen.reduce((sum, column) => sum + column[width], 0);
  const [first, ...others] = columns;
  if (!first) return [];
  const room = fullWidth / SMALLEST_SIZE - first.least;
  const count = Math.max(1, Math.min(others.length, Math.ceil(total(others, "least") / Math.max(room, 1))));
  return Array.from({ length: count }, (_, part) => {
    const chosen = [
      first,
      ...others.slice(
        Math.ceil((part * others.length) / count),
        Math.ceil(((part + 1) * others.length) / count),
      ),
    ];
    const wide = total(chosen, "most") * fontSize > measure;
    const spare = Math.max(0, (wide ? fullWidth : measure) / fontSize - total(chosen, "least"));
    const hunger = chosen.map(({ wraps, least, most, mean }) =>
      wraps ? mean ** 0.8 : Math.min(most - least, 4) + 0.4,
    );
    const allHunger = hunger.reduce((sum, each) => sum + each, 0);
    return {
      columns: chosen.map(({ index }) => index),
      shares: chosen.map(({ least }, index) => least + (spare * (hunger[index] ?? 0)) / allHunger),
      fontSize: Math.min(fontSize, fullWidth / total(chosen, "least")),
      wide,
    };
  });
}
