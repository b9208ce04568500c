import type { Origin } from "../../ruleset.ts";
import type { ColorsRules } from "../ruleset.ts";

/** The words that change with the deck in use. */
export interface DeckTerms {
  readonly colour: "colour" | "suit";
  readonly contents: string;
  /** Which of its cards play which special part, and who says so. */
  readonly key: string;
  readonly origin: Origin;
  readonly change: string;
  readonly wild: string;
  readonly block: string;
  readonly draw: string;
  readonly wildDraw: string;
  readonly hasBlocksAndDraws: boolean;
  readonly hasZero: boolean;
}

const COLORS: DeckTerms = {
  colour: "colour",
  contents:
    "Each colour has one 0 and two each of 1 to 9, Skip, Reverse and Draw Two. Four Wilds and four Wild Draw Fours complete it.",
  key: "Skip is the **Block**, and Reverse is the **colour change**. Draw Two is a **Draw** card. Wild is **wild**, and Wild Draw Four does both jobs. If your pack has any other cards, leave them in the box.",
  origin: "ruling",
  change: "Reverse",
  wild: "Wild, Wild Draw Four",
  block: "Skip",
  draw: "Draw Two, Wild Draw Four",
  wildDraw: "a Wild Draw Four",
  hasBlocksAndDraws: true,
  hasZero: true,
};

const COLORS_WITH_NAMED_CHANGE: DeckTerms = {
  ...COLORS,
  key: "Skip and Reverse are both **Blocks**. The plain Wild is the **colour change**, and counts as the colour that you name. Draw Two is a **Draw** card. So is Wild Draw Four, which is the only **wild**.",
  origin: "house",
  change: "Wild; name its colour",
  wild: "Wild Draw Four",
  block: "Skip, Reverse",
};

const PLAYING: DeckTerms = {
  colour: "suit",
  contents: "Where these rules speak of a card’s colour, read its suit.",
  key: "Jacks, queens and kings are **colour changes**, and jokers are **wild**. An ace is 1. There are no Blocks or Draw cards.",
  origin: "ruling",
  change: "face card",
  wild: "joker",
  block: "none",
  draw: "none",
  wildDraw: "none",
  hasBlocksAndDraws: false,
  hasZero: false,
};

const TAROT: DeckTerms = {
  colour: "suit",
  contents: PLAYING.contents,
  key: "Pages serve as **Blocks**, knights as **Draw** Twos, and queens and kings as **colour changes**. The Moon and the Sun are **wild**; Judgement and the World are wild and draw four.",
  origin: "ours",
  change: "queen, king",
  wild: "majors 18 to 21",
  block: "page",
  draw: "knight 2; Judgement, World 4",
  wildDraw: "Judgement or the World",
  hasBlocksAndDraws: true,
  hasZero: true,
};

export function deckTerms({ deck, colorChange }: ColorsRules): DeckTerms {
  if (deck === "colors") return colorChange === "wild" ? COLORS_WITH_NAMED_CHANGE : COLORS;
  return deck === "tarot" ? TAROT : PLAYING;
}
