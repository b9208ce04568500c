import type { Labels } from "../../games/ruleset.ts";
import type { AnyQuestion } from "../context.ts";
import type { CardView, Worked } from "../tree.ts";

/** Where a live example stands. */
export interface Play<Question extends AnyQuestion = AnyQuestion> {
  readonly question: Question;
  /** Set while the reader turns the cards one at a time, and has not yet stopped. */
  readonly turning?: boolean;
  /** How many cards or moves are shown meanwhile, where the question cannot say so itself. */
  readonly shown?: number;
  /** How many sides have chosen to stop meanwhile. */
  readonly stopped?: number;
  /** Whether the result should say what damage it does. */
  readonly harms?: boolean;
  /** What to call the two sides of a contest. */
  readonly sides?: readonly string[];
}

export interface CardChoice {
  readonly card: CardView;
  /** Its row in the picker: `Hearts`. */
  readonly group: string;
  /** Absent if the card cannot go there. */
  readonly next?: () => Play;
}

/** A place on the table where the reader may put another card. */
export interface Slot {
  /** Absent for an empty place. */
  readonly card?: CardView;
  readonly caption?: string;
  /** Absent for a card that is only dealt. */
  readonly choices?: () => CardChoice[];
  /** Why some cards cannot go there. */
  readonly hint?: string;
  readonly remove?: () => Play;
}

export interface Row {
  readonly label: string;
  /** Rows of one side of a contest stay together. */
  readonly side?: string;
  readonly slots: readonly Slot[];
  /** Set where the next card to turn lies. */
  readonly faceDown?: CardView;
}

export type Field = { readonly label: string } & (
  | {
      readonly kind: "number";
      readonly value: number;
      readonly least: number;
      readonly most: number;
      set(value: number): Play;
    }
  | { readonly kind: "toggle"; readonly value: boolean; set(value: boolean): Play }
  | {
      readonly kind: "choice";
      readonly value: string;
      readonly options: readonly { readonly value: string; readonly label: string }[];
      set(value: string): Play;
    }
);

export interface FieldGroup {
  readonly label: string;
  readonly fields: readonly Field[];
}

/** An example laid out: what it shows, and where each thing that the reader can do leads. */
export interface Desk extends Omit<Worked, "groups"> {
  readonly answer: object;
  readonly rows: readonly Row[];
  readonly fieldGroups: readonly FieldGroup[];
  /** What `turn` adds. A card, unless it says otherwise. */
  readonly advancesBy?: "card" | "move";
  readonly turn?: () => Play;
  readonly stop?: () => Play;
  /** Takes the turned cards back, to turn them one at a time. */
  readonly replay?: () => Play;
  deal(seed: number): Play;
}

export type DeskMaker = (play: Play<never>, labels: Labels) => Desk;

export function workedOf({ setup, rows, chance, steps, outcome }: Desk): Worked {
  const groups = rows.map(({ label, slots }) => ({
    label,
    cards: slots.flatMap(({ card, caption }) => (card ? [{ ...card, caption }] : [])),
  }));
  return { setup, groups: groups.filter(({ cards }) => cards.length > 0), chance, steps, outcome };
}
