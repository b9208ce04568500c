import type { RuleText } from "../games/ruleset.ts";
import type { Game } from "../project/game.ts";
import type { Motif, Side } from "./layout/kit.ts";

export interface ReferenceCards {
  /** Each player gets all of these. */
  readonly player: readonly Side[];
  readonly gm: readonly Side[];
  /** A blank to fill in, for the room that is left on a sheet. */
  readonly spare: Side;
}

/** What one engine's handouts hold. It runs in browsers too. */
export interface Design<Character extends { readonly name: string } = { readonly name: string }> {
  readonly motif: Motif;
  readonly readyMade: readonly Character[];
  /** A hand of cards to fan out on the front of the pack. */
  showcase(game: Game): readonly string[];
  referenceCards(game: Game): ReferenceCards;
  summary(game: Game): Side;
  sheet(game: Game, character?: Character): Side;
  odds(game: Game): Side[];
  /** The panels of the GM's screen, from left to right. */
  screen(game: Game): Side[];
  /** Our answers where the author is silent, as far as they bear on the rules in force. */
  rulings(game: Game): RuleText[];
  /** Tables of story prompts, for an engine that has them. */
  prompts?(game: Game): Side[];
}
