import { plainText } from "../../document/text.ts";
import type { Table } from "../../document/tree.ts";

/** Some of a table's columns, and how to set them. */
export interface TablePart {
  readonly columns: readonly number[];
  /** In points. */
  readonly widths: readonly number[];
  readonly fontSize: number;
  /** Whether it needs the page's full width. */
  readonly wide: boolean;
  /** Whether it is short enough to keep on one page. */
  readonly short: boolean;
}

/** In ems: a letter or figure, on the generous side, and the space around a cell. */
const [LETTER, CELL_PADDING] = [0.56, 0.9];
const LONGEST_UNBROKEN = 20;
const LONGEST_WORD = 40;
const ROOMY_PADDING = 4;
const MOST_KEPT_ROWS = 8;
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
    const least =
      Math.max(Math.min(longest(words), LONGEST_WORD), wraps ? 12 : longest(cells)) * LETTER + CELL_PADDING;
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
    const size = Math.min(fontSize, fullWidth / total(chosen, "least"));
    const available = (wide ? fullWidth : measure) / size;
    const wanted = total(chosen, "most") + chosen.length * ROOMY_PADDING;
    const spare = Math.max(0, (wanted < available * 0.75 ? wanted : available) - total(chosen, "least"));
    const hunger = chosen.map(({ wraps, least, most, mean }) =>
      wraps ? mean ** 0.8 : Math.min(most - least, 4) + 0.4,
    );
    const allHunger = hunger.reduce((sum, each) => sum + each, 0);
    const ems = chosen.map(({ least }, index) => least + (spare * (hunger[index] ?? 0)) / allHunger);
    const lines = Math.max(...chosen.map(({ most }, index) => Math.ceil(most / (ems[index] ?? 1))));
    return {
      columns: chosen.map(({ index }) => index),
      widths: ems.map((width) => width * size),
      fontSize: size,
      wide,
      short: rows.length <= MOST_KEPT_ROWS && rows.length * lines <= 2 * MOST_KEPT_ROWS,
    };
  });
}
