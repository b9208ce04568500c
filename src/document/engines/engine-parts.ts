import type { Rules, Ruleset, RuleText } from "../../games/ruleset.ts";
import type { AnyQuestion, Context, Setting } from "../context.ts";
import type { DeskMaker } from "../examples/desk.ts";
import type { Block, CardView, Table } from "../tree.ts";

export interface QuestionParts {
  readonly ruleset: Ruleset;
  /** The same question under other rules, with their deck's cards. Absent if that deck has no such cards. */
  adapt(question: AnyQuestion, rules: Rules): AnyQuestion | undefined;
}

/** As much of an engine as its live examples load. */
export interface ExampleParts extends QuestionParts {
  /** By kind of question. */
  readonly desks: Readonly<Record<string, DeskMaker>>;
}

/** The weighty parts, which one component each needs. A browser loads them for that component alone. */
export interface LargeParts {
  ruleTexts(game: Setting): Readonly<Record<string, RuleText>>;
  readonly tables: Readonly<Record<string, (game: Setting) => Block[]>>;
  /** `given` is what the ladder is for, such as a bonus or a number of players. */
  ladder(given: number | undefined, context: Context): Table;
}

/** What components need of an engine. */
export interface EngineParts extends ExampleParts, Partial<LargeParts> {
  /** The numbers that the rules are made of, by name. */
  readonly figures: Readonly<Record<string, number>>;
  /** The suit or colour that goes with an attribute or action. */
  suit(id: string, game: Setting): string;
  /** The canonical spelling of a card of any of its decks. */
  parseCard(typed: string): string | undefined;
  /** Some of its cards, for a hint. */
  readonly cardSpellings: string;
  /** Given rules, a card of the standard deck gives way to the one that does its job in theirs. */
  cardView(card: string, rules?: Rules): CardView;
  /** The field of its questions that says how hard a task is, with the values to choose from. */
  readonly difficulty: { readonly field: string; readonly least: number; readonly most: number };
  readonly ladderFor: {
    readonly prop: string;
    readonly least: number;
    readonly most: number;
    /** The kind of question that the ladder puts to its context, if any. */
    readonly asks?: string;
  };
}
