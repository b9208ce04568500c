import { capitalised } from "../input/words.ts";
import type { Align, Block, Cell, Inline, Table } from "./tree.ts";

export function text(words: string): Inline {
  return { kind: "text", text: words };
}

/** An engine's wording, which may hold `**bold**`. */
export function richText(words: string): Inline[] {
  return words
    .split("**")
    .flatMap((part, index): Inline[] =>
      part === "" ? [] : [index % 2 === 0 ? text(part) : { kind: "strong", children: [text(part)] }],
    );
}

export function paragraph(children: readonly Inline[]): Block {
  return { kind: "paragraph", children };
}

export function plainText(inlines: readonly Inline[]): string {
  const wordsOf = (inline: Inline): string => {
    if ("children" in inline) return plainText(inline.children);
    if ("text" in inline) return inline.text;
    return inline.kind === "card" ? inline.card.short : inline.kind === "image" ? inline.alt : " ";
  };
  return inlines.map(wordsOf).join("");
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

type CellContent = string | number | Cell;

function toCell(content: CellContent): Cell {
  return typeof content === "object" ? content : { content: content === "" ? [] : [text(String(content))] };
}

/** Columns of figures are set to the right, and the rest to the left. */
export function table(
  head: readonly CellContent[],
  rows: readonly (readonly CellContent[])[],
  extras: Pick<Table, "caption" | "across" | "note"> = {},
): Table {
  const cells = rows.map((row) => row.map(toCell));
  const alignOf = (column: number): Align =>
    column > 0 && cells.every((row) => /^[<>+−-]?[\d.]*%?$/.test(plainText(row[column]?.content ?? [])))
      ? "right"
      : "left";
  return {
    kind: "table",
    align: head.map((_, column) => alignOf(column)),
    head: head.map(toCell),
    rows: cells,
    ...extras,
  };
}

/** `actor.meanDamage` as `Actor mean damage`. */
export function humanized(path: string): string {
  return capitalised(
    path.replace(/\./g, " ").replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
  );
}

/** A name, with a line about it below. */
export function captionedCell(name: string, caption: string): Cell {
  return { content: [text(name), { kind: "break" }, { kind: "emphasis", children: [text(caption)] }] };
}

export function linesCell(lines: readonly (readonly Inline[])[]): Cell {
  return {
    content: lines.flatMap((line, index): readonly Inline[] =>
      index > 0 ? [{ kind: "break" }, ...line] : line,
    ),
  };
}
