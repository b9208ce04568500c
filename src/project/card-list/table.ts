import type { Problem } from "../../input/input-error.ts";
import { cellPlace } from "./card-list.ts";
import { LIMITS, pastLimit } from "./limits.ts";

/** What a workbook knows of a cell besides its text. */
export interface CellDetail {
  /** The stored number, where its format shows something else. */
  readonly number?: number;
  readonly styled?: string;
  /** A formula whose result was not saved, or was saved as a 0 that waits to be worked out. */
  readonly formula?: "unsaved" | "doubtful";
}

export interface Row {
  readonly number: number;
  /** Up to the last cell with text in it. */
  readonly cells: string[];
  /** In a text file, how many cells were written, empty ones included. */
  readonly written?: number;
  readonly hidden?: boolean;
  readonly details?: Map<number, CellDetail>;
}

/** The rows of a file that have anything in them, before a header is chosen. */
export interface Table {
  readonly file: string;
  readonly rows: readonly Row[];
  readonly warnings: readonly Problem[];
}

/** A header is looked for this far down. */
export const ROWS_SAMPLED = 40;

export function cleanText(text: string): string {
  if (text === "") return text;
  return text
    .replace(/\r\n?|\v/g, "\n")
    .replaceAll("\0", "")
    .trim()
    .normalize("NFC");
}

export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

/** Gathers rows, and refuses the first one that passes a limit. */
export class RowCollector {
  readonly rows: Row[] = [];
  private cellCount = 0;
  private readonly file: string;

  constructor(file: string) {
    this.file = file;
  }

  add(row: Row): void {
    const { cells } = row;
    while (cells.length > 0 && !cells.at(-1) && !row.details?.has(cells.length - 1)) cells.pop();
    if (cells.length === 0) return;
    this.cellCount += cells.length;
    if (cells.length > LIMITS.columns)
      throw pastLimit(cellPlace({ file: this.file }, row.number), LIMITS.columns, "columns");
    if (cells.some((cell) => cell.length > LIMITS.cellLength))
      throw pastLimit(
        cellPlace({ file: this.file }, row.number),
        LIMITS.cellLength,
        "characters in one cell",
      );
    if (this.cellCount > LIMITS.cells) throw pastLimit(this.file, LIMITS.cells, "cells");
    if (this.rows.push(row) > LIMITS.rows + ROWS_SAMPLED) throw pastLimit(this.file, LIMITS.rows, "rows");
  }
}
