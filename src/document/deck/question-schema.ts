import { quote } from "../../input/choices.ts";
import type { OwnCard, OwnDeck, Scope } from "../context.ts";
import { refuse } from "../refuse.ts";
import { columnOf, findCard, unknownCard, valueIn } from "./lookup-schema.ts";

type Fields = Readonly<Record<string, unknown>>;

function counting({ by, ...question }: Fields, deck: OwnDeck): Fields {
  const column = by === undefined ? undefined : columnOf(deck, String(by), "by");
  const kindOf = ({ view, fields }: OwnCard): string =>
    column === undefined ? view.name : fields[column] || "(blank)";
  const copies = new Map<string, number>();
  for (const card of deck.cards) copies.set(kindOf(card), (copies.get(kindOf(card)) ?? 0) + card.copies);
  const spelled = (typed: string): string =>
    column === undefined
      ? (findCard(deck, typed)?.view.name ?? unknownCard(deck, typed, "want"))
      : valueIn(deck, column, typed, "want");
  const { want } = question;
  const wanted =
    typeof want === "object" &&
    want !== null &&
    Object.entries(want).map(([name, bounds]) => [spelled(name), bounds]);
  return { ...question, cards: Object.fromEntries(copies), want: wanted ? Object.fromEntries(wanted) : want };
}

/** An empty cell counts as 0, as it does in a spreadsheet's sum. */
export function valuesIn(deck: OwnDeck, typedColumn: string, field: string): number[] {
  const column = columnOf(deck, typedColumn, field);
  return deck.cards.map(({ view, fields }) => {
    const cell = (fields[column] ?? "").trim().replace("−", "-");
    if (/^([+-]?\d+)?$/.test(cell)) return Number(cell);
    return refuse(
      field,
      `${quote(view.name)} has ${quote(cell)} in the ${quote(column)} column of ${deck.file}.`,
      "Name a column of whole numbers.",
    );
  });
}

/** A question about any deck is about the game's own if it lists no cards, or names a column for its values. */
export function withOwnDeck(typed: unknown, { deck }: Scope): unknown {
  const question = typed as Fields | undefined;
  if (!deck || !question) return typed;
  if (question["ask"] === "deck.count" && !("cards" in question)) return counting(question, deck);
  if (question["ask"] !== "deck.sum" || typeof question["values"] !== "string") return typed;
  const values = valuesIn(deck, question["values"], "values");
  return {
    ...question,
    values: deck.cards.flatMap(({ copies }, index) => Array.from({ length: copies }, () => values[index])),
  };
}
