import { counted } from "../../input/words.ts";
import { parseMarkup } from "../../project/card-list/markup.ts";
import type { OwnCard } from "../context.ts";
import { linesCell, table, text } from "../text.ts";
import type { Block, Cell, Inline } from "../tree.ts";

export interface DeckListProps {
  readonly title: string;
  readonly as: "table" | "cards";
  /** The heading of the names, then the other columns to show. */
  readonly columns: readonly string[];
  readonly cards: readonly OwnCard[];
}

/** A cell with the emphasis that its card has. An icon is given by its name. */
function cardText(cell: string): Cell {
  const content = parseMarkup(cell, () => true).flatMap(
    ({ kind, value, bold, italic }): readonly Inline[] => {
      const lines = (kind === "icon" ? `[${value}]` : value).split("\n");
      const words = linesCell(lines.map((line) => [text(line)])).content;
      const leaning: readonly Inline[] = italic ? [{ kind: "emphasis", children: words }] : words;
      return bold ? [{ kind: "strong", children: leaning }] : leaning;
    },
  );
  return { content };
}

export function deckList({ title, as, columns, cards }: DeckListProps): Block[] {
  const hasCopies = cards.some(({ copies }) => copies > 1);
  if (as === "cards") {
    const views = cards.map(({ view, copies }) => ({
      ...view,
      caption: hasCopies ? `× ${copies}` : undefined,
    }));
    return [{ kind: "cards", groups: [{ label: title, cards: views }] }];
  }
  const rows = cards.map(({ view, copies, fields, styled }) => [
    view.name,
    ...(hasCopies ? [copies] : []),
    ...columns.slice(1).map((column) => cardText(styled?.[column] ?? fields[column] ?? "")),
  ]);
  const head = [columns[0] ?? "", ...(hasCopies ? ["Copies"] : []), ...columns.slice(1)];
  const total = cards.reduce((sum, { copies }) => sum + copies, 0);
  return [table(head, rows, { caption: title || undefined, note: `${counted(total, "card")} in all.` })];
}
