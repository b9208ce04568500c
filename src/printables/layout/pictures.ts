import { isRedSuit, type Suit } from "../../cards/playing-card.ts";
import { compose, type Matrix, rotate, scale, translate } from "../../print/matrix.ts";
import { type Art, group, path, type Shape } from "../../print/shapes.ts";
import { cardFace } from "../art/faces.ts";
import { CARD_ROOM } from "../art/palette.ts";
import { SUIT_SHAPES } from "../art/pips.ts";
import { POKER } from "../art/playing-faces.ts";

const ELEMENT =
  /<g(?: transform="([^"]*)")?[^>]*>|<\/g>|<path d="([^"]*)" fill="([^"]*)"(?: stroke="([^"]*)" stroke-width="([^"]*)")?\/>/g;

function matrixOf(transform: string): Matrix {
  const steps = [...transform.matchAll(/(\w+)\(([^)]*)\)/g)].map(([, name, list = ""]) => {
    const [first = 0, second = first] = list.split(" ").map(Number);
    if (name === "rotate") return rotate(first);
    return name === "scale" ? scale(first, second) : translate(first, second);
  });
  return compose(...steps);
}

/** Reads back the two elements that art/svg.ts writes. It is not a reader for SVG at large. */
export function shapesOf(art: string): Shape[] {
  const root: Shape[] = [];
  const open = [root];
  for (const [element, transform = "", data, fill, stroke, width] of art.matchAll(ELEMENT)) {
    if (element === "</g>") open.pop();
    else if (data !== undefined) {
      const pen = stroke && ({ stroke, strokeWidth: Number(width), cap: "round", join: "round" } as const);
      open.at(-1)?.push(path(data, { fill: fill === "none" ? undefined : fill, ...pen }));
    } else {
      const inner: Shape[] = [];
      open.at(-1)?.push(group(inner, { transform: matrixOf(transform) }));
      open.push(inner);
    }
  }
  return root;
}

export function facePicture(card: string): Art {
  return { width: POKER.width, height: POKER.height, shapes: shapesOf(cardFace(card)) };
}

/** One of the outlines in art/pips.ts, as a square picture. */
export function symbolPicture(outline: string, fill: string): Art {
  return {
    width: 110,
    height: 110,
    shapes: [group([path(outline, { fill })], { transform: translate(55, 55) })],
  };
}

export function suitPicture(suit: Suit): Art {
  return symbolPicture(SUIT_SHAPES[suit], isRedSuit(suit) ? CARD_ROOM.accent : CARD_ROOM.ink);
}
