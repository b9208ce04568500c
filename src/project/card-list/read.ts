import { quote } from "../../input/choices.ts";
import { InputError, type Problem } from "../../input/input-error.ts";
import { rowsPlace, type Card, type CardList, type ReadOptions } from "./card-list.ts";
import { doubtfulFormulas, lineBreakCodes, suspectCells, unsavedFormulas } from "./cell-checks.ts";
import { copiesIn, findCountColumn } from "./copies.ts";
import { decodeText } from "./decode.ts";
import { readDelimited } from "./delimited.ts";
import { fileKind, refuseBinary } from "./file-kind.ts";
import { splitHeader, type Column, type HeadedTable } from "./header.ts";
import { LIMITS, pastLimit, tooLarge } from "./limits.ts";
import { withoutStrayRows } from "./stray-rows.ts";
import type { Row, Table } from "./table.ts";

async function readTable(bytes: Uint8Array, file: string, options: ReadOptions): Promise<Table> {
  if (bytes.length > LIMITS.bytes) throw tooLarge(file);
  if (fileKind(bytes, file) === "zip") {
    const { readWorkbook } = await import("./xlsx/workbook.ts");
    return readWorkbook(bytes, file, options.sheet);
  }
  if (options.sheet !== undefined)
    throw new InputError({
      place: file,
      message: "it is a text file, so it has no sheets.",
      hint: "Leave out --sheet.",
    });
  const { text, warnings } = await decodeText(bytes, file, options.encoding);
  refuseBinary(text, file);
  return { file, rows: readDelimited(text, file, options.separator), warnings };
}

function noCards(file: string, why: string): InputError {
  return new InputError({
    place: file,
    message: `it has no cards: ${why}.`,
    hint: "A card list has a header such as Name, Text, Qty, and then a row for each card.",
  });
}

function cardFrom(row: Row, copies: number, columns: readonly Column[]): Card {
  const fields = Object.fromEntries(columns.map(({ name, index }) => [name, row.cells[index] ?? ""]));
  const styled = columns.flatMap(({ name, index }) => {
    const text = row.details?.get(index)?.styled;
    return text === undefined ? [] : [[name, text] as const];
  });
  return {
    row: row.number,
    copies,
    fields,
    ...(styled.length > 0 && { styled: Object.fromEntries(styled) }),
  };
}

function rowWarnings(file: string, kept: readonly Row[], body: readonly Row[], count?: Column): Problem[] {
  const warnings: Problem[] = [];
  const numbers = (test: (row: Row) => unknown): number[] => kept.filter(test).map((row) => row.number);
  const uncounted = count ? numbers((row) => !row.cells[count.index]) : [];
  if (count && uncounted.length > 0 && uncounted.length < body.length)
    warnings.push({
      place: `${rowsPlace({ file }, uncounted)}, column ${quote(count.name)}`,
      message: "it is empty, so the row gives one copy.",
      hint: "Write 1 if it is a card, or 0 if it is a heading or a note.",
    });
  const blank = count
    ? numbers((row) => row.cells.every((cell, index) => !cell || index === count.index))
    : [];
  if (blank.length > 0)
    warnings.push({
      place: rowsPlace({ file }, blank),
      message: "there is a number of copies and nothing else, which gives blank cards.",
      hint: "If that is a total, or a count filled down too far, delete it.",
    });
  const hidden = numbers((row) => row.hidden);
  if (hidden.length > 0)
    warnings.push({
      place: rowsPlace({ file }, hidden),
      message: "hidden or filtered out in the spreadsheet, but still part of the deck.",
      hint: "To leave a card out, give it 0 copies.",
    });
  return warnings;
}

function listFrom(table: HeadedTable, options: ReadOptions): CardList {
  const { file, columns, body } = table;
  if (body.length === 0) throw noCards(file, "there is nothing below the header");
  if (body.length > LIMITS.rows) throw pastLimit(file, LIMITS.rows, "rows");
  const doubts = doubtfulFormulas(file, body);
  const warnings = [...table.warnings, ...doubts];
  const count = findCountColumn(table, options.count, warnings);
  const errors: Problem[] = [];
  const cards: Card[] = [];
  const kept: Row[] = [];
  for (const row of body) {
    const copies = count ? copiesIn(file, row, count) : 1;
    if (copies === 0) continue;
    errors.push(...unsavedFormulas(file, row, columns));
    warnings.push(...suspectCells(file, row, columns));
    kept.push(row);
    if (typeof copies === "number") cards.push(cardFrom(row, copies, columns));
    else errors.push(copies);
  }
  if (errors.length > 0) throw new InputError(errors);
  const total = cards.reduce((sum, card) => sum + card.copies, 0);
  if (total === 0)
    throw noCards(
      file,
      `every row has 0 copies${doubts.length > 0 ? ", perhaps because its formulas were never worked out" : ""}`,
    );
  if (total > LIMITS.total) throw pastLimit(file, LIMITS.total, "cards, copies included");
  return {
    file,
    columns: columns.map(({ name }) => name),
    countColumn: count?.name,
    total,
    cards,
    warnings: [...warnings, ...lineBreakCodes(file, kept), ...rowWarnings(file, kept, body, count)],
  };
}

/** Reads CSV, TSV or XLSX. Every guess that could be wrong is among the warnings. */
export async function readCardList(
  bytes: Uint8Array,
  file: string,
  options: ReadOptions = {},
): Promise<CardList> {
  const table = await readTable(bytes, file, options);
  if (table.rows.length === 0) throw noCards(table.file, "it is empty");
  return listFrom(withoutStrayRows(splitHeader(table, options.header)), options);
}
