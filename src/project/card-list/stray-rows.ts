import type { Problem } from "../../input/input-error.ts";
import { cellPlace } from "./card-list.ts";
import type { HeadedTable } from "./header.ts";
import type { Row } from "./table.ts";

const TOTAL_LABEL =
  /^(grand |sub-? ?|sous-|deck |cards? )?(totals?|totale?s?|totaal|totalt|sum|summe|suma|somme|gesamt|insgesamt|razem|celkem|итого|всего|合計|合计)( (of )?(cards?|copies|deck))?\s*:?$/i;

function figureIn(row: Row, index: number): number {
  const text = (row.cells[index] ?? "").replace(",", ".");
  return row.details?.get(index)?.number ?? (text === "" ? NaN : Number(text));
}

function addsUp(row: Row, above: readonly Row[]): boolean {
  const sum = (index: number): number =>
    above.reduce((total, each) => total + (figureIn(each, index) || 0), 0);
  return row.cells.some((_, index) => sum(index) > 0 && Math.abs(sum(index) - figureIn(row, index)) < 1e-6);
}

function wordsIn(row: Row): string[] {
  return row.cells.filter((cell) => /\p{L}/u.test(cell));
}

/** Leaves out the rows of a sheet that are not cards: totals, and the header written again. */
export function withoutStrayRows(table: HeadedTable): HeadedTable {
  const { file, header } = table;
  const warnings: Problem[] = [...table.warnings];
  const body: Row[] = [];
  let sectionStart = 0;
  for (const row of table.body) {
    const warn = (message: string, hint?: string): number =>
      warnings.push({ place: cellPlace({ file }, row.number), message, hint });
    const words = wordsIn(row);
    const isLabelled = words.length === 1 && TOTAL_LABEL.test(words[0] ?? "");
    const isBareLastRow =
      words.length === 0 &&
      row === table.body.at(-1) &&
      body.length > 1 &&
      body.every((each) => wordsIn(each).length > 0);
    if (header && header.cells.length > 1 && header.cells.every((cell, index) => cell === row.cells[index])) {
      warn("left out, since it repeats the header.");
    } else if (
      (isLabelled || isBareLastRow) &&
      (addsUp(row, body) || addsUp(row, body.slice(sectionStart)))
    ) {
      warn("left out, since it is the total of the rows above.");
      sectionStart = body.length;
    } else {
      if (isLabelled || isBareLastRow)
        warn(
          "it was read as a card, though it looks like a row of totals.",
          "If it is no card, delete the row.",
        );
      body.push(row);
    }
  }
  return { ...table, body, warnings };
}
