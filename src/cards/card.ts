import { colorCardName, parseColorCard, type ColorCard } from "./color-card.ts";
import { longPlayingName, parsePlayingCard, type PlayingCard } from "./playing-card.ts";
import { parseTarotCard, tarotCardName, type TarotCard } from "./tarot-card.ts";

/** A card of any standard deck. No spelling belongs to two decks. */
export type Card = PlayingCard | ColorCard | TarotCard;

export function isColorCard(card: Card): card is ColorCard {
  return /^(red|yellow|green|blue|wild)/.test(card);
}

export function isTarotCard(card: Card): card is TarotCard {
  return /^(swords|pentacles|wands|cups|major)/.test(card);
}

export function parseCard(typed: string): Card | undefined {
  return parseColorCard(typed) ?? parsePlayingCard(typed) ?? parseTarotCard(typed);
}

/** As it stands in the middle of a sentence: `red 7`, `queen of diamonds`, `the Moon`. */
export function cardName(card: Card): string {
  if (isColorCard(card)) return colorCardName(card);
  return isTarotCard(card) ? tarotCardName(card) : longPlayingName(card);
}
