import type { Game } from "../project/game.ts";
import type { Palette } from "./art/palette.ts";
import type { Art, Box } from "./art/svg.ts";

export interface Caption {
  readonly title?: string;
  readonly line: string;
}

/** One of our own decks. Its art and boxes are in hundredths of an inch from the card's top left corner. */
export interface DeckDesign<Card extends string = string> {
  readonly name: string;
  readonly title: string;
  readonly size: "poker" | "tarot";
  /** With every copy. */
  readonly cards: readonly Card[];
  /** The colour of the card stock, which only a print service lays down. */
  readonly stock: string;
  readonly captionBox: Box;
  /** `copy` counts the same card from 0. */
  face(card: Card, copy: number): Art;
  back(panel: Box, palette: Palette): Art;
  caption(card: Card, game: Game): Caption;
}
