import { colorDeck } from "../../cards/color-card.ts";
import { type PlayingCard, playingDeck } from "../../cards/playing-card.ts";
import { tarotDeck } from "../../cards/tarot-card.ts";
import { mix } from "../../document/mix-colors.ts";
import { colorBack, playingBack, tarotBack } from "./backs.ts";
import { colorFace } from "./color-faces.ts";
import { CARD_ROOM, MID_CENTURY, type Palette } from "./palette.ts";
import { playingFace, POKER } from "./playing-faces.ts";
import { type Art, inset, rectangle, shape, svgFile } from "./svg.ts";
import { tarotFace } from "./tarot-faces.ts";

interface FaceSet {
  readonly cards: readonly string[];
  readonly palette: Palette;
  face(card: string): Art;
  back(panel: typeof POKER, palette: Palette): Art;
}

const SETS: Readonly<Record<string, FaceSet>> = {
  playing: {
    cards: playingDeck(1, true),
    palette: CARD_ROOM,
    face: (card) =>
      playingFace(card as PlayingCard, {
        index: { x: 28, y: 40, height: 40 },
        picture: { x: 52, y: 40, width: 146, height: 270 },
      }),
    back: playingBack,
  },
  colors: {
    cards: colorDeck(),
    palette: MID_CENTURY,
    face: (card) => colorFace(card, inset(POKER, 11), 42),
    back: colorBack,
  },
  tarot: {
    cards: tarotDeck(),
    palette: MID_CENTURY,
    face: (card) => tarotFace(card, { panel: { x: 16, y: 14, width: 218, height: 328 }, indexHeight: 38 }),
    back: tarotBack,
  },
};

const DRAWINGS = new Map(
  Object.entries(SETS).flatMap(([id, { cards, palette, face, back }]): [string, [Palette, () => Art]][] => [
    ...cards.map((card): [string, [Palette, () => Art]] => [card, [palette, () => face(card)]]),
    [`back-${id}`, [palette, () => back(inset(POKER, 11), palette)]],
  ]),
);

/** Every card of the three decks in its canonical spelling, and each deck's back. */
export const FACE_NAMES: readonly string[] = [...DRAWINGS.keys()];

/** A card as an SVG file, 250 by 350, with a large index so that it reads at the size of a thumbnail. */
export function cardFace(name: string): string {
  const drawing = DRAWINGS.get(name);
  if (!drawing) throw new RangeError(`There is no card face named "${name}".`);
  const [{ paper, ink }, draw] = drawing;
  const edge = { color: mix(paper, ink, 0.3), width: 2 };
  return svgFile(POKER, shape(rectangle(inset(POKER, 1), 16), paper, edge) + draw());
}
