import type { JSX } from "preact";
import type { Labels } from "../../../games/ruleset.ts";
import type { Game } from "../../../project/game.ts";
import type { Making } from "../../store/characters.ts";

export interface Draft<C> {
  readonly character: C;
  readonly making?: Making;
}

export interface EditorProps<C> extends Draft<C> {
  /** With the visitor's rules. */
  readonly game: Game;
  /** `event` says what happened in the game. It is announced, and offered for undoing. */
  readonly onChange: (draft: Draft<C>, event?: string) => void;
}

/** A way to begin a new character. */
export interface Start<C> {
  readonly title: string;
  readonly description: string;
  begin(game: Game): Draft<C>;
}

/** An engine's part of the character tool. */
export interface CharacterKit<C> {
  readonly starts: readonly Start<C>[];
  readonly readyMade: readonly C[];
  /** Who the character is, for a list. */
  Summary(props: { readonly character: C; readonly labels: Labels }): JSX.Element;
  Editor(props: EditorProps<C>): JSX.Element;
}

export function shownName({ name }: { readonly name: string }): string {
  return name.trim() || "Unnamed character";
}
