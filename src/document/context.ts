import type { Rules } from "../games/ruleset.ts";
import type { Game } from "../project/game.ts";
import type { EngineParts } from "./engines/engine-parts.ts";
import type { CardView } from "./tree.ts";

/** A checked question of any kind. */
export interface AnyQuestion {
  readonly ask: string;
  readonly rules?: Rules;
}

/** As much of a game as components read. */
export type Setting = Pick<Game, "id" | "title" | "credits" | "engine" | "rules" | "labels">;

export interface OwnCard {
  readonly view: CardView;
  readonly copies: number;
  readonly fields: Readonly<Record<string, string>>;
  /** The cells in which a spreadsheet made words bold or italic, marked for `parseMarkup`. */
  readonly styled?: Readonly<Record<string, string>>;
}

/** A game's own card list. */
export interface OwnDeck {
  readonly file: string;
  readonly columns: readonly string[];
  /** The column that names a card, then those that tell a player about it. */
  readonly listed: readonly string[];
  readonly cards: readonly OwnCard[];
}

/** All that a component may know besides its props. A browser makes one of these too, with a visitor's rules. */
export interface Context {
  readonly game: Setting;
  readonly engine?: EngineParts;
  answer(question: AnyQuestion): object;
}

/** What a page is checked against. */
export interface Scope extends Context {
  readonly deck?: OwnDeck;
  /** The rules of game.yaml, before `--rules`: those that the page was written for. */
  readonly writtenRules: Rules;
}
