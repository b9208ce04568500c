import { arrange, type Layout } from "../../../print/layout.ts";
import { toPng } from "../../../print/node-png.ts";
import type { Size } from "../../../print/sizes.ts";
import { distinctBacks, everyCopy, type Deck } from "../deck.ts";
import type { DeckFile } from "./deck-file.ts";

const [COLUMNS, ROWS] = [10, 7];
/** The last slot is what other players see of a card in a hand. */
const CARDS_PER_SHEET = COLUMNS * ROWS - 1;
const LONGEST_SIDE = 4096;

/** Whole pixels, since the program cuts a sheet by dividing its size. */
function slotPixels({ width, height }: Size): Size {
  const scale = Math.min(
    Math.floor(LONGEST_SIDE / COLUMNS) / width,
    Math.floor(LONGEST_SIDE / ROWS) / height,
  );
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

function sheetPng(card: Size, faces: readonly (Layout | undefined)[], hidden?: Layout): Promise<Uint8Array> {
  const slots = Array.from({ length: COLUMNS * ROWS }, (_, slot) =>
    slot === CARDS_PER_SHEET ? hidden : faces[slot],
  );
  const placements = slots.flatMap((layout, slot) =>
    layout ? [{ layout, x: (slot % COLUMNS) * card.width, y: Math.floor(slot / COLUMNS) * card.height }] : [],
  );
  const pixels = slotPixels(card);
  return toPng(arrange({ width: card.width * COLUMNS, height: card.height * ROWS }, placements), {
    pixelWidth: pixels.width * COLUMNS,
    pixelHeight: pixels.height * ROWS,
  });
}

/**
 * Sheets for Tabletop Simulator, and what to enter in its import dialog. `hidden` is the face of a card that a
 * player may not see, and must not give away any one card.
 */
export function tabletopFiles(deck: Deck, hidden: Layout): { files: DeckFile[]; instructions: string } {
  const copies = everyCopy(deck);
  const [sharedBack = hidden, ...otherBacks] = distinctBacks(deck);
  const hasUniqueBacks = otherBacks.length > 0;
  const { width: pixelWidth, height: pixelHeight } = slotPixels(hidden);
  const files: DeckFile[] = hasUniqueBacks
    ? []
    : [{ name: "back.png", content: () => toPng(sharedBack, { bleed: 0, pixelWidth, pixelHeight }) }];
  const dialogs = [
    "In Tabletop Simulator, choose Objects > Components > Custom > Deck, once for each sheet of faces.",
  ];
  for (let start = 0; start < copies.length; start += CARDS_PER_SHEET) {
    const cards = copies.slice(start, start + CARDS_PER_SHEET);
    const number = start / CARDS_PER_SHEET + 1;
    const [face, back] = [`faces-${number}.png`, hasUniqueBacks ? `backs-${number}.png` : "back.png"];
    files.push({
      name: face,
      content: () =>
        sheetPng(
          hidden,
          cards.map((card) => card.front),
          hidden,
        ),
    });
    if (hasUniqueBacks)
      files.push({
        name: back,
        content: () =>
          sheetPng(
            hidden,
            cards.map((card) => card.back),
            hidden,
          ),
      });
    dialogs.push(
      [
        `Face: ${face}`,
        `Unique Backs: ${hasUniqueBacks ? "on" : "off"}`,
        `Back: ${back}`,
        `Width: ${COLUMNS}`,
        `Height: ${ROWS}`,
        `Number: ${cards.length}`,
        "Back is Hidden: off",
      ].join("\n"),
    );
  }
  const instructions = `${dialogs.join("\n\n")}\n`;
  return { files: [...files, { name: "import.txt", content: async () => instructions }], instructions };
}
