import type { JSX } from "preact";
import type { CardView } from "../../../document/tree.ts";
import type { Labels, Rules } from "../../../games/ruleset.ts";
import type { Game } from "../../../project/game.ts";

/** The table after one move, with what happened in it. */
export interface Frame<Table = unknown, Event = unknown> {
  readonly table: Table;
  readonly events: readonly Event[];
}

export interface LogLine {
  readonly text: string;
  /** A heading opens a turn or a challenge. A note is a line of the players' own. */
  readonly kind: "heading" | "event" | "result" | "note";
}

/** What a set-up form gives. */
export interface NewGame {
  readonly rules: Rules;
  readonly setup: unknown;
  readonly names: readonly string[];
}

/** `game.rules` are the rules in force. */
export interface GameProps {
  readonly game: Game;
}

export interface SetupProps extends GameProps {
  /** Draws the fields that every game shares, and the button that deals. */
  readonly deal: (newGame: NewGame) => JSX.Element;
}

export interface BoardProps<Table, Move, Event> extends GameProps {
  readonly table: Table;
  /** Everything that has happened, oldest first. */
  readonly events: readonly Event[];
  /** Whether the hand of the seat that must decide is face down. */
  readonly covered: boolean;
  readonly onUncover: () => void;
  readonly onMove: (move: Move) => void;
}

/** All that the play page needs to know of an engine. */
export interface TableKit<Table = unknown, Move = unknown, Event = unknown> {
  start(setup: unknown, seed: string, rules: Rules): Frame<Table, Event>;
  play(table: Table, move: Move): Frame<Table, Event>;
  logLines(frame: Frame<Table, Event>, labels: Labels): LogLine[];
  /** The seat that must make the next move. */
  deciding(table: Table): number;
  /** Every face and back that a game under these rules may show. */
  faces(rules: Rules): CardView[];
  /** How many people hold cards. */
  hands(table: Table): number;
  Setup(props: SetupProps): JSX.Element;
  Board(props: BoardProps<Table, Move, Event>): JSX.Element;
  /** Who is at the table and how they stand. */
  Roster(props: BoardProps<Table, Move, Event>): JSX.Element;
  RealCards(props: GameProps): JSX.Element;
  LookUp(props: GameProps): JSX.Element;
}
