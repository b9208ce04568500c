import { impose, type ImposeOptions } from "../../../print/impose.ts";
import type { Layout } from "../../../print/layout.ts";
import type { PdfPage } from "../../../print/press.ts";
import { everyCopy, type Deck } from "../deck.ts";

/** Sheets for a home printer, every copy included. */
export function homePages(deck: Deck, options: ImposeOptions): PdfPage[] {
  return impose(everyCopy(deck), options).map((layout) => ({ layout }));
}

function blank(front: Layout): Layout {
  return { ...front, marks: [], problems: [], texts: [], images: [] };
}

/** A page for each copy, as print services take it. If any card has a back, each front is followed by one. */
export function cardPages(deck: Deck): PdfPage[] {
  const hasBacks = deck.cards.some(({ back }) => back);
  return everyCopy(deck).flatMap((card, index, all) => [
    { layout: card.front, bookmark: card === all[index - 1] ? undefined : card.name },
    ...(hasBacks ? [{ layout: card.back ?? blank(card.front) }] : []),
  ]);
}
