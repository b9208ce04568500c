export const SUITS = ["C", "S", "D", "H"] as const;
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type SuitedCard = `${Rank}${Suit}`;
export type PlayingCard = SuitedCard | "Joker";

export const SUIT_NAMES: Readonly<Record<Suit, string>> = {
  C: "clubs",
  S: "spades",
  D: "diamonds",
  H: "hearts",
};
export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { C: "♣", S: "♠", D: "♦", H: "♥" };
const RANK_NAMES: Readonly<Partial<Record<Rank, string>>> = { A: "ace", J: "jack", Q: "queen", K: "king" };

export function suitOf(card: SuitedCard): Suit {
  return card.slice(-1) as Suit;
}

export function rankOf(card: SuitedCard): Rank {
  return card.slice(0, -1) as Rank;
}

export function isFaceRank(rank: Rank): boolean {
  return rank === "J" || rank === "Q" || rank === "K";
}

export function isRedSuit(suit: Suit): boolean {
  return suit === "D" || suit === "H";
}

/** `packs` packs in order, each with two jokers if `jokers` is set. */
export function playingDeck(packs: number, jokers: boolean): PlayingCard[] {
  const pack: PlayingCard[] = SUITS.flatMap((suit) => RANKS.map((rank): SuitedCard => `${rank}${suit}`));
  if (jokers) pack.push("Joker", "Joker");
  return Array.from({ length: packs }, () => pack).flat();
}

const RANK_SPELLINGS = new Map<string, Rank>([
  ...RANKS.flatMap((rank): [string, Rank][] => [
    [rank.toLowerCase(), rank],
    [RANK_NAMES[rank] ?? rank, rank],
  ]),
  ["t", "10"],
]);
const OUTLINE_SYMBOLS: Readonly<Record<Suit, string>> = { C: "♧", S: "♤", D: "♢", H: "♡" };

/** Reads `QD`, `qd`, `Q♦`, `TH`, `queen of diamonds` and `joker`. */
export function parsePlayingCard(typed: string): PlayingCard | undefined {
  const text = typed.toLowerCase().replace(/\bof\b|[\s_-]|\uFE0E|\uFE0F/g, "");
  if (text === "joker") return "Joker";
  for (const suit of SUITS) {
    for (const ending of [SUIT_NAMES[suit], suit.toLowerCase(), SUIT_SYMBOLS[suit], OUTLINE_SYMBOLS[suit]]) {
      const rank = text.endsWith(ending) ? RANK_SPELLINGS.get(text.slice(0, -ending.length)) : undefined;
      if (rank) return `${rank}${suit}`;
    }
  }
  return undefined;
}

/** `Q♦` */
export function shortPlayingName(card: PlayingCard): string {
  return card === "Joker" ? card : `${rankOf(card)}${SUIT_SYMBOLS[suitOf(card)]}`;
}

/** `queen of diamonds` */
export function longPlayingName(card: PlayingCard): string {
  if (card === "Joker") return "joker";
  return `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;
}
