import { choicesHint, nearest, quote } from "../../input/choices.ts";
import type { OwnCard, OwnDeck, Scope } from "../context.ts";
import { refuse } from "../refuse.ts";

const MOST_LISTED = 12;

/** A spreadsheet and a page often differ in capitals, spaces, apostrophes and how accents are stored. */
function plain(name: string): string {
  return name.normalize("NFC").toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
}

function matchName(typed: string, names: readonly string[]): string | undefined {
  return names.includes(typed) ? typed : names.find((name) => plain(name) === plain(typed));
}

function namesHint(typed: string, names: readonly string[]): string {
  if (names.length <= MOST_LISTED) return choicesHint(typed, names);
  const guess = nearest(typed, names);
  return guess === undefined ? `Use a name such as ${quote(names[0])}.` : `Did you mean ${quote(guess)}?`;
}

function cardNames({ cards }: OwnDeck): string[] {
  return [...new Set(cards.map(({ view }) => view.name))];
}

export function findCard(deck: OwnDeck, typed: string): OwnCard | undefined {
  const name = matchName(typed, cardNames(deck));
  return deck.cards.find(({ view }) => view.name === name);
}

export function unknownCard(deck: OwnDeck, typed: string, field: string): never {
  return refuse(field, `${deck.file} has no card called ${quote(typed)}.`, namesHint(typed, cardNames(deck)));
}

export function deckOf({ deck }: Scope): OwnDeck {
  return (
    deck ??
    refuse(
      "",
      "this needs a card list, and the game has none.",
      "Put a cards.csv with a Name column beside game.yaml.",
    )
  );
}

export function columnOf(deck: OwnDeck, typed: string, field: string): string {
  return (
    matchName(typed, deck.columns) ??
    refuse(field, `${deck.file} has no column called ${quote(typed)}.`, choicesHint(typed, deck.columns))
  );
}

/** A cell's value as the list spells it. */
export function valueIn(deck: OwnDeck, column: string, typed: string, field: string): string {
  const values = [...new Set(deck.cards.map(({ fields }) => fields[column] ?? ""))];
  return (
    matchName(typed, values) ??
    refuse(
      field,
      `no card of ${deck.file} has ${quote(typed)} in its ${quote(column)} column.`,
      namesHint(typed, values),
    )
  );
}

/** The cards that have one of the given values in each of the given columns. */
export function cardsWhere(
  deck: OwnDeck,
  where: Readonly<Record<string, string | number | (string | number)[]>>,
  prop: string,
): OwnCard[] {
  const tests = Object.entries(where).map(([typedColumn, typed]) => {
    const field = `${prop}.${typedColumn}`;
    const column = columnOf(deck, typedColumn, field);
    const values = [typed].flat().map((value) => valueIn(deck, column, String(value), field));
    return ({ fields }: OwnCard) => values.includes(fields[column] ?? "");
  });
  const cards = deck.cards.filter((card) => tests.every((test) => test(card)));
  return cards.length > 0
    ? cards
    : refuse(prop, `no card of ${deck.file} has all of these.`, "Leave one out.");
}
