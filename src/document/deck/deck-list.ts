import type { OwnCard } from "../context.ts";
import { counted, table } from "../text.ts";
import type { Block } from "../tree.ts";

export interface DeckListProps {
  readonly title: string;
  readonly as: "table" | "cards";
  /** The heading of the names, then the other columns to show. */
  readonly columns: readonly string[];
  readonly cards: readonly OwnCard[];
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
  const rows = cards.map(({ view, copies, fields }) => [
    view.name,
    ...(hasCopies ? [copies] : []),
    ...columns.slice(1).map((column) => fields[column] ?? ""),
  ]);
  const head = [columns[0] ?? "", ...(hasCopies ? ["Copies"] : []), ...columns.slice(1)];
  const total = cards.reduce((sum, { copies }) => sum + copies, 0);
  return [table(head, rows, { caption: title || undefined, note: `${counted(total, "card")} in all.` })];
}
