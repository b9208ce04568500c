import type { ExampleParts } from "../engine-parts.ts";
import { colorsExamples } from "./examples.ts";
import { handsDesk } from "./hands-desk.ts";
import { deckEndDesk, turnsDesk } from "./turn-desks.ts";

export const colorsTableExamples: ExampleParts = {
  ...colorsExamples,
  desks: {
    ...colorsExamples.desks,
    "colors.deal.hands": handsDesk,
    "colors.deal.turns": turnsDesk,
    "colors.deal.deck-end": deckEndDesk,
  },
};
