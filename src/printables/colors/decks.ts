import type { Card } from "../../cards/card.ts";
import { deckCards } from "../../games/colors/decks.ts";
import type { ColorsDeck, ColorsRules } from "../../games/colors/ruleset.ts";
import { cardNote, cardTitle } from "../../games/colors/wording/card-note.ts";
import { colorBack, tarotBack } from "../art/backs.ts";
import { colorFace } from "../art/color-faces.ts";
import { MID_CENTURY } from "../art/palette.ts";
import { tarotFace } from "../art/tarot-faces.ts";
import type { DeckDesign } from "../deck-design.ts";

/** Each deck is captioned as if it were the one in use. */
function captionFor(deck: ColorsDeck): DeckDesign<Card>["caption"] {
  return (card, game) => {
    const rules = { ...(game.rules as ColorsRules), deck };
    return { title: cardTitle(card, rules, game.labels), line: cardNote(card, rules, game.labels) };
  };
}

const fourColors: DeckDesign<Card> = {
  name: "deck",
  title: "Four-colour deck",
  size: "poker",
  cards: deckCards("colors"),
  stock: MID_CENTURY.paper,
  captionBox: { x: 16, y: 286, width: 218, height: 50 },
  face: (card) => colorFace(card, { x: 14, y: 14, width: 222, height: 268 }, 32),
  back: colorBack,
  caption: captionFor("colors"),
};

const tarot: DeckDesign<Card> = {
  name: "tarot",
  title: "Tarot deck",
  size: "tarot",
  cards: deckCards("tarot"),
  stock: MID_CENTURY.paper,
  captionBox: { x: 30, y: 408, width: 215, height: 52 },
  face: (card) => tarotFace(card, { panel: { x: 19, y: 19, width: 237, height: 390 }, indexHeight: 30 }),
  back: tarotBack,
  caption: captionFor("tarot"),
};

export const decks = [fourColors, tarot];
