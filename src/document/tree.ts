import type { Origin } from "../games/ruleset.ts";
import type { Chart } from "./charts/chart.ts";

/** A card as a page shows it. */
export interface CardView {
  /** The name of its picture: a card in canonical spelling, or a row of the game's own card list. */
  readonly face: string;
  /** Set for a card of the game's own list. */
  readonly own?: true;
  /** `queen of diamonds` */
  readonly name: string;
  /** `Q♦` */
  readonly short: string;
  /** The colour of its suit. Absent where that is plain ink. */
  readonly tint?: "red" | "yellow" | "green" | "blue";
}

export type Inline =
  | { readonly kind: "text" | "code"; readonly text: string }
  | { readonly kind: "strong" | "emphasis" | "strike"; readonly children: readonly Inline[] }
  | { readonly kind: "link"; readonly url: string; readonly children: readonly Inline[] }
  | { readonly kind: "image"; readonly url: string; readonly alt: string }
  | { readonly kind: "break" }
  | { readonly kind: "card"; readonly card: CardView }
  /** A number from the engine. `text` is complete, so a simulated one already says so. */
  | { readonly kind: "figure"; readonly text: string; readonly detail?: string };

export type Align = "left" | "center" | "right";

export interface Cell {
  readonly content: readonly Inline[];
  /** From 0 to 1: how strongly to tint the cell, in a table of chances. */
  readonly shade?: number;
}

export interface Table {
  readonly kind: "table";
  readonly caption?: string;
  readonly align: readonly Align[];
  /** A heading above all the columns but the first. */
  readonly across?: string;
  readonly head: readonly Cell[];
  /** The first cell of a row names it. */
  readonly rows: readonly (readonly Cell[])[];
  /** Small print below the table. */
  readonly note?: string;
}

export type Tone = Origin | "note" | "tip" | "caution" | "danger";

export interface CardGroup {
  /** `Played`, `Turned`. Empty for a lone group. */
  readonly label: string;
  readonly cards: readonly (CardView & { readonly caption?: string })[];
}

/** One line of a sum. */
export interface Step {
  readonly text: string;
  /** The card that it is about. The text names it too. */
  readonly card?: CardView;
  /** What it adds, as written: `+7`. */
  readonly amount?: string;
  /** Set for a line that adds up those above it. */
  readonly sum?: true;
  /** Set for a line that names whose sum follows. */
  readonly heading?: true;
}

export interface Outcome {
  /** `Success` */
  readonly headline: string;
  /** `18 beats 12 by 6, for 3 damage.` */
  readonly detail: string;
  readonly tone: "good" | "mixed" | "bad" | "plain";
}

/** A question played out. */
export interface Worked {
  /** `Reason 5 with a skill, against 12` */
  readonly setup: string;
  readonly groups: readonly CardGroup[];
  /** The chance before a card is turned, as a sentence. */
  readonly chance?: string;
  readonly steps: readonly Step[];
  readonly outcome: Outcome;
}

export type Block =
  | { readonly kind: "paragraph"; readonly children: readonly Inline[] }
  | {
      readonly kind: "heading";
      readonly depth: number;
      /** The anchor that links name. */
      readonly id: string;
      readonly children: readonly Inline[];
    }
  | {
      readonly kind: "list";
      /** The first number of a numbered list. */
      readonly start?: number;
      readonly items: readonly (readonly Block[])[];
    }
  | { readonly kind: "quote"; readonly children: readonly Block[] }
  | { readonly kind: "listing"; readonly text: string }
  | { readonly kind: "divider" }
  | Table
  | {
      readonly kind: "callout";
      readonly tone: Tone;
      /** Who says so, in words: `Our ruling`. */
      readonly label: string;
      readonly title?: string;
      readonly children: readonly Block[];
    }
  | { readonly kind: "chart"; readonly chart: Chart; readonly note?: string }
  | { readonly kind: "cards"; readonly groups: readonly CardGroup[] }
  | {
      readonly kind: "example";
      readonly title: string;
      /** The scene, before the cards. */
      readonly children: readonly Block[];
      readonly worked: Worked;
      /** What the result means in the story. */
      readonly then?: string;
      /** Says so where the example departs from the rules in force. */
      readonly note?: string;
    };

/** A page with every component run: all that a book needs. */
export interface Chapter {
  readonly file: string;
  /** Its address on the site, without the base: `/ode/checks/`. */
  readonly route: string;
  readonly title: string;
  readonly description: string;
  readonly blocks: readonly Block[];
}
