import type { PlayingCard } from "../../cards/playing-card.ts";
import { isFace } from "./card-values.ts";

/** One card, or a face with any other card. */
export function isLegalPlay(cards: readonly PlayingCard[]): boolean {
  return cards.length === 1 || (cards.length === 2 && cards.some(isFace));
}

/** Every different play from a hand: single cards first, then pairs. */
export function legalPlays(hand: readonly PlayingCard[]): PlayingCard[][] {
  const different = [...new Set(hand)];
  const plays = different.map((card) => [card]);
  different.forEach((first, index) => {
    const hasTwin = hand.indexOf(first) !== hand.lastIndexOf(first);
    for (const second of different.slice(hasTwin ? index : index + 1)) {
      if (isLegalPlay([first, second])) plays.push([first, second]);
    }
  });
  return plays;
}
