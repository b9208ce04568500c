import { formatProblem, type Problem } from "../../input/input-error.ts";
import type { Layout } from "../../print/layout.ts";
import { rowsPlace, type Card, type CardList } from "../../project/card-list/card-list.ts";
import { cardNames } from "../../project/card-list/roles.ts";
import type { DeckCard } from "./deck.ts";
import { withProofLines } from "./proof.ts";
import type { Side, Studio } from "./studio.ts";

export interface DrawOptions {
  /** By default, all of the list's. */
  readonly cards?: readonly Card[];
  readonly backs: boolean;
  readonly proof?: boolean;
  onProgress?(done: number, total: number): void;
}

export interface DrawnDeck {
  readonly cards: readonly DeckCard[];
  /** While there are any, the deck cannot be printed. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

const MOST_TOLD_APART = 12;

/** One fault in many rows, such as a template's or a shared picture's, is told once. */
function gathered(list: CardList, problems: readonly Problem[]): Problem[] {
  const groups = new Map<string, { rest: string; rows: Map<number, Problem> }>();
  for (const problem of problems) {
    const [, row = "0", rest = problem.place] =
      /^, row (\d+)(.*)$/s.exec(problem.place.replace(list.file, "")) ?? [];
    const key = formatProblem({ ...problem, place: rest });
    const group = groups.get(key) ?? { rest, rows: new Map<number, Problem>() };
    groups.set(key, group);
    group.rows.set(Number(row), problem);
  }
  const told = [...groups.values()].flatMap(({ rest, rows }) => {
    const entries = [...rows];
    if (entries.length <= MOST_TOLD_APART) return entries;
    const place = rowsPlace(list, [...rows.keys()]) + rest;
    return entries.slice(0, 1).map(([row, problem]) => [row, { ...problem, place }] as const);
  });
  return told.sort(([one], [other]) => one - other).map(([, problem]) => problem);
}

/** A family that a template names is missing for every text that inherits it, and is mended in one place. */
function withFontsToldOnce(problems: readonly Problem[]): Problem[] {
  const told = new Set<string>();
  return problems.flatMap((problem) => {
    if (!problem.message.startsWith("there is no font called")) return problem;
    if (told.has(problem.message)) return [];
    told.add(problem.message);
    return { ...problem, hint: `${problem.hint} Or give its file in the template's @font-face.` };
  });
}

/** Draws each card once, whatever its copies, and finds all that is wrong with any of them. */
export async function drawDeck(studio: Studio, list: CardList, options: DrawOptions): Promise<DrawnDeck> {
  const { cards = list.cards, backs, proof, onProgress } = options;
  const allNames = cardNames(list);
  const names = new Map(list.cards.map((card, index) => [card, allNames[index] ?? ""]));
  const shown = new Map<Side, Layout>();
  const layoutOf = (side: Side): Layout => {
    const layout = shown.get(side) ?? (proof ? withProofLines(side.layout) : side.layout);
    shown.set(side, layout);
    return layout;
  };
  const drawn: DeckCard[] = [];
  for (const card of cards) {
    onProgress?.(drawn.length, cards.length);
    const front = layoutOf(await studio.front(card));
    const back = backs ? layoutOf(await studio.back(card)) : undefined;
    drawn.push({ name: names.get(card) ?? "", number: card.row, copies: card.copies, front, back });
  }
  const sides = [...shown.keys()];
  return {
    cards: drawn,
    problems: gathered(list, withFontsToldOnce(sides.flatMap(({ layout }) => layout.problems))),
    warnings: [
      ...studio.unusedColumns(cards, backs),
      ...gathered(
        list,
        sides.flatMap(({ warnings }) => warnings),
      ),
    ],
  };
}
