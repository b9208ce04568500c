import type { Layout } from "../../print/layout.ts";
import { inches } from "../../print/sizes.ts";

/** What print services ask for: this much artwork beyond the cut, and as much again kept clear of text inside it. */
export const BLEED = inches(1 / 8);
export const SAFE_MARGIN = inches(1 / 8);

export interface DeckCard {
  readonly name: string;
  /** What its file's name starts with. By default, its place in the deck. */
  readonly number?: number;
  readonly copies: number;
  readonly front: Layout;
  /** Cards with the same back share one layout, which is then drawn and stored once. */
  readonly back?: Layout;
}

/** Finished cards of one size, ready for any output. */
export interface Deck {
  readonly title: string;
  readonly language?: string;
  readonly cards: readonly DeckCard[];
}

export function everyCopy({ cards }: Deck): DeckCard[] {
  return cards.flatMap((card) => Array<DeckCard>(card.copies).fill(card));
}

export function distinctBacks({ cards }: Deck): Layout[] {
  return [...new Set(cards.flatMap(({ back }) => back ?? []))];
}
