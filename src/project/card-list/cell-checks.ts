import { quote } from "../../input/choices.ts";
import type { Problem } from "../../input/input-error.ts";
import { cellPlace, rowsPlace } from "./card-list.ts";
import type { Column } from "./header.ts";
import type { Row } from "./table.ts";

const RECALCULATE =
  "Open the file in a spreadsheet program and save it again, so that its formulas are worked out.";

/** Text that is passed on as it stands, though it is unlikely to be what the designer wrote. */
const SUSPECT_TEXT: readonly (Omit<Problem, "place"> & { pattern: RegExp })[] = [
  {
    pattern: /^(#(REF!|DIV\/0!|VALUE!|NAME\?|N\/A|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:5\d\d)$/,
    message: "is a spreadsheet error, and would be printed as it is.",
    hint: "Mend the formula. Text that starts with + or = needs a ' in front, and a picture goes in by its file name.",
  },
  {
    pattern: /\uFFFD|Ã[\u0080-\u00BF‰€œŸ]|â€[™œ“”\u009D¦]/,
    message: "has letters that were garbled when the file was opened in the wrong encoding and saved again.",
    hint: "Type them again.",
  },
  {
    pattern: /^[^\n]*[^\d\n][,;\t|]\d+\n(?:[^\n]*\n)*[^\n]*\S[,;\t|]\S/,
    message: "seems to hold several rows.",
    hint: "Look for a stray quote at its start.",
  },
];

export function unsavedFormulas(file: string, row: Row, columns: readonly Column[]): Problem[] {
  return columns
    .filter(({ index }) => row.details?.get(index)?.formula === "unsaved")
    .map(({ name }) => ({
      place: cellPlace({ file }, row.number, name),
      message: "it has a formula whose result was not saved in the file.",
      hint: RECALCULATE,
    }));
}

export function doubtfulFormulas(file: string, rows: readonly Row[]): Problem[] {
  const numbers = rows
    .filter(({ details }) => details && [...details.values()].some(({ formula }) => formula === "doubtful"))
    .map((row) => row.number);
  const message = "a formula shows 0, and the program that wrote the file did not work its formulas out.";
  return numbers.length > 0 ? [{ place: rowsPlace({ file }, numbers), message, hint: RECALCULATE }] : [];
}

/** Other card makers read \n or \13\ as a line break. In a file's path, the backslash is a folder's. */
export function lineBreakCodes(file: string, rows: readonly Row[]): Problem[] {
  const codeIn = (cell: string): string | undefined =>
    /\.\w{3,4}$/.test(cell) ? undefined : /\\n|\\13\\/.exec(cell)?.[0];
  const found = rows.filter(({ cells }) => cells.some(codeIn));
  const code = found[0]?.cells.map(codeIn).find(Boolean);
  if (!code) return [];
  return [
    {
      place: rowsPlace(
        { file },
        found.map((row) => row.number),
      ),
      message: `${code} does not start a new line, and would be printed as it is.`,
      hint: "Put a real line break in the cell: Alt+Enter in Excel, Ctrl+Enter in LibreOffice and Google Sheets.",
    },
  ];
}

export function suspectCells(file: string, row: Row, columns: readonly Column[]): Problem[] {
  return columns.flatMap(({ name, index }) => {
    const text = row.cells[index] ?? "";
    const suspect = text.length < 2000 && SUSPECT_TEXT.find(({ pattern }) => pattern.test(text));
    if (!suspect) return [];
    const place = cellPlace({ file }, row.number, name);
    return [{ place, message: `${quote(text)} ${suspect.message}`, hint: suspect.hint }];
  });
}
