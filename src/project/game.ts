import type { Labels, Rules } from "../games/ruleset.ts";

export interface Credit {
  readonly name: string;
  /** What they are credited for, such as "Original rules". */
  readonly for: string;
  readonly url?: string;
}

/** A family that deckpress ships, or one of the author's own. */
export interface FontChoice {
  readonly family: string;
  /** An author's font files, relative to the game's folder. Absent for a family that deckpress ships. */
  readonly files?: {
    readonly regular: string;
    readonly bold?: string;
    readonly italic?: string;
    readonly boldItalic?: string;
  };
}

/** One look for a game's site and its paper. Colours are `#rrggbb`. */
export interface Theme {
  readonly colors: {
    readonly accent: string;
    readonly secondary: string;
    readonly ink: string;
    readonly paper: string;
  };
  readonly fonts: { readonly display: FontChoice; readonly text: FontChoice };
}

/** As much as the rulings page holds, whether the notes come from a `--rules` file or from a visitor. */
export const MOST_NOTES = 12;
export const LONGEST_NOTE = 280;

/** A checked game.yaml with every default filled in. It is plain data, so it can be handed to a browser. */
export interface Game {
  /** The name of its content folder. */
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly credits: readonly Credit[];
  /** The id of its ruleset. Absent for a game with no engine. */
  readonly engine?: string;
  /** Every switch of its engine, as in force. */
  readonly rules: Rules;
  /** A table's own rulings, from a `--rules` file. */
  readonly notes?: readonly string[];
  readonly labels: Labels;
  readonly theme: Theme;
  readonly language: string;
}
