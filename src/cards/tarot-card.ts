export const TAROT_SUITS = ["swords", "pentacles", "wands", "cups"] as const;
const PIPS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"] as const;
const TAROT_RANKS = [...PIPS, "page", "knight", "queen", "king"] as const;

/** By number, in the order of the Rider-Waite-Smith deck. */
export const MAJOR_NAMES: readonly string[] = [
  "The Fool",
  "The Magician",
  "The High Priestess",
  "The Empress",
  "The Emperor",
  "The Hierophant",
  "The Lovers",
  "The Chariot",
  "Strength",
  "The Hermit",
  "Wheel of Fortune",
  "Justice",
  "The Hanged Man",
  "Death",
  "Temperance",
  "The Devil",
  "The Tower",
  "The Star",
  "The Moon",
  "The Sun",
  "Judgement",
  "The World",
];

export type TarotSuit = (typeof TAROT_SUITS)[number];
export type TarotRank = (typeof TAROT_RANKS)[number];
export type TarotCard = `${TarotSuit}-${TarotRank}` | `major-${number}`;

export function tarotParts(card: TarotCard): { suit: TarotSuit; rank: TarotRank } | { major: number } {
  const [suit, rank] = card.split("-");
  return suit === "major" ? { major: Number(rank) } : { suit: suit as TarotSuit, rank: rank as TarotRank };
}

/** All 78 cards in order. */
export function tarotDeck(): TarotCard[] {
  return [
    ...TAROT_SUITS.flatMap((suit) => TAROT_RANKS.map((rank): TarotCard => `${suit}-${rank}`)),
    ...MAJOR_NAMES.map((_, number): TarotCard => `major-${number}`),
  ];
}

const SUIT_SPELLINGS: Readonly<Record<TarotSuit, string>> = {
  swords: "swords?",
  pentacles: "pentacles?|coins?|dis[ck]s?",
  wands: "wands?|rods?|staves|batons?",
  cups: "cups?|chalices?",
};
const PIP_WORDS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

function bare(text: string): string {
  return text
    .toLowerCase()
    .replace(/\b(the|of)\b|[\s_-]/g, "")
    .replace("judgment", "judgement");
}

/** Reads `cups-1`, `Ace of Cups`, `10 swords`, `king of coins`, `major 18` and `The Moon`. */
export function parseTarotCard(typed: string): TarotCard | undefined {
  const text = bare(typed);
  const major = MAJOR_NAMES.findIndex((name, number) => text === bare(name) || text === `major${number}`);
  if (major >= 0) return `major-${major}`;
  for (const suit of TAROT_SUITS) {
    const rest = text.replace(new RegExp(`^(${SUIT_SPELLINGS[suit]})|(${SUIT_SPELLINGS[suit]})$`), "");
    const rank = TAROT_RANKS.find((known, index) => rest === known || rest === PIP_WORDS[index]);
    if (rank && rest !== text) return `${suit}-${rank}`;
  }
  return undefined;
}

/** `ace of cups`, `7 of wands`, `the Moon` */
export function tarotCardName(card: TarotCard): string {
  const parts = tarotParts(card);
  if ("major" in parts) return (MAJOR_NAMES[parts.major] ?? card).replace(/^The/, "the");
  return `${parts.rank === "1" ? "ace" : parts.rank} of ${parts.suit}`;
}
