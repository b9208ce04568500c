import { z } from "zod";
import { parseInput } from "../../input/parse-input.ts";
import { checkAskedFigure } from "../components/figures-schema.ts";
import { FIGURE_FORMS, type AskedFigure } from "../components/figures.ts";
import { shapeOf, wordsProp } from "../components/prop-schemas.ts";
import type { OwnCard, Scope } from "../context.ts";
import { refuse } from "../refuse.ts";
import type { DeckListProps } from "./deck-list.ts";
import type { DrawProps } from "./draw.ts";
import { cardsWhere, columnOf, deckOf, findCard, unknownCard } from "./lookup-schema.ts";
import { valuesIn } from "./question-schema.ts";

const MOST_SHOWN = 20;

const cellValue = z.union([z.string(), z.number()]);
const whereProp = z.record(z.string(), z.union([cellValue, z.array(cellValue).min(1)]));

function copiesOf(cards: readonly OwnCard[]): number {
  return cards.reduce((sum, { copies }) => sum + copies, 0);
}

function checkDrawSize(count: number, cards: readonly OwnCard[], field: string): void {
  const size = copiesOf(cards);
  if (count > size) refuse(field, `there are only ${size} cards to draw from.`, `Draw at most ${size}.`);
}

export const deckListShape = shapeOf((scope) => ({
  title: wordsProp(scope).default(""),
  as: z.enum(["table", "cards"]).default("table"),
  columns: z.array(z.string()).optional(),
  where: whereProp.default({}),
}));

export function checkDeckList(typed: unknown, scope: Scope): DeckListProps {
  const deck = deckOf(scope);
  const { columns, where, ...props } = parseInput(deckListShape(scope), typed);
  const named = columns?.map((column, index) => columnOf(deck, column, `columns[${index}]`)) ?? deck.listed;
  return {
    ...props,
    columns: [...new Set([...deck.listed.slice(0, 1), ...named])],
    cards: cardsWhere(deck, where, "where"),
  };
}

export const drawShape = shapeOf((scope) => ({
  title: wordsProp(scope).default(""),
  count: z.int().min(1).max(MOST_SHOWN).default(1),
  where: whereProp.default({}),
  sum: z.string().optional(),
  seed: z.union([z.string(), z.int()]).default(1),
}));

export function checkDraw(typed: unknown, scope: Scope): DrawProps {
  const deck = deckOf(scope);
  const { where, sum, ...props } = parseInput(drawShape(scope), typed);
  const cards = cardsWhere(deck, where, "where");
  checkDrawSize(props.count, cards, "count");
  const values = sum === undefined ? [] : valuesIn({ ...deck, cards }, sum, "sum");
  return {
    ...props,
    cards: cards.map(({ view, copies }, index) => ({ view, copies, value: values[index] })),
  };
}

export const deckOddsShape = shapeOf(() => ({
  draw: z.int().min(1),
  card: z.union([z.string(), z.array(z.string()).min(1)]).optional(),
  where: whereProp.optional(),
  atLeast: z.int().min(0).optional(),
  atMost: z.int().min(0).optional(),
  as: z.enum(FIGURE_FORMS).exclude(["number"]).optional(),
}));

export function checkDeckOdds(typed: unknown, scope: Scope): AskedFigure {
  const deck = deckOf(scope);
  const { draw, card, where, atLeast, atMost, as } = parseInput(deckOddsShape(scope), typed);
  if ((card === undefined) === (where === undefined))
    refuse("", 'it needs either "card" or "where".', 'Write card="Name", or where={{ Column: "value" }}.');
  checkDrawSize(draw, deck.cards, "draw");
  const names = [card ?? []]
    .flat()
    .map((name) => findCard(deck, name)?.view.name ?? unknownCard(deck, name, "card"));
  const wanted = copiesOf(
    where ? cardsWhere(deck, where, "where") : deck.cards.filter(({ view }) => names.includes(view.name)),
  );
  const question = {
    ask: "deck.count",
    cards: { wanted, other: copiesOf(deck.cards) - wanted },
    draw,
    want: { wanted: { min: atLeast ?? (atMost === undefined ? 1 : 0), max: atMost } },
  };
  return checkAskedFigure({ question, as, complement: false }, scope);
}
