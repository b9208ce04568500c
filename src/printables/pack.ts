import { PDFDocument } from "pdf-lib";
import { sheetOf } from "../print/layout.ts";
import { compose, rotate, translate } from "../print/matrix.ts";
import { saveDocument } from "../print/pdf/write-pdf.ts";
import type { PdfPage } from "../print/press.ts";
import { group, placed } from "../print/shapes.ts";
import { PAPERS } from "../print/sizes.ts";
import { bold, drawing, type Node, text } from "../print/tree.ts";
import type { Handouts } from "./handouts.ts";
import { layOutPage, pageSizesFrom } from "./layout/frames.ts";
import type { Side } from "./layout/kit.ts";
import { facePicture } from "./layout/pictures.ts";
import { note, section } from "./layout/prose.ts";
import { wordTable } from "./layout/tables.ts";
import type { Paper } from "./printable.ts";

export interface Adventure {
  readonly title: string;
  readonly pdf: Uint8Array;
}

interface Part {
  readonly title: string;
  readonly use: string;
  readonly pages: readonly PdfPage[];
}

export interface Pack {
  readonly pages: readonly PdfPage[];
  /** Puts the adventure on the pages that were left empty for it. */
  finish(pdf: Uint8Array): Promise<Uint8Array>;
}

function fanOf(cards: readonly string[]): Node {
  const draw = (width: number, height: number): ReturnType<typeof group>[] => {
    const tall = Math.min(height * 0.76, 215);
    const pivot = tall * 2.3;
    return cards.map((card, index) =>
      group([placed(facePicture(card), -tall / 2.8, -pivot, tall / 1.4, tall)], {
        transform: compose(
          translate(width / 2, (height - tall * 1.16) / 2 + pivot),
          rotate((index - (cards.length - 1) / 2) * 10),
        ),
      }),
    );
  };
  return drawing(draw, { height: 150, flexGrow: 1 });
}

function frontPage(handouts: Handouts, players: number, parts: readonly Part[]): Side {
  const { game } = handouts.setting;
  let next = 2;
  const rows = parts.map(({ title, use, pages }) => {
    const first = next;
    next += pages.length;
    return [bold(title), use, pages.length > 1 ? `${first}–${next - 1}` : String(first)];
  });
  return {
    title: `Game night for ${players === 1 ? "one player" : `${players} players`}`,
    sizes: pageSizesFrom(11.5),
    body: (kit) => [
      game.tagline !== "" && text(game.tagline, { fontSize: kit.size * 1.2, italic: true }),
      fanOf(handouts.design.showcase(game)),
      section(
        kit,
        "In this pack",
        wordTable(kit, [1, 2.1, 0.32], ["Part", "What to do with it", "Pages"], rows, 1),
        { flexGrow: 0.5 },
      ),
      note(kit, "Print on one side, at 100% or actual size. Bring the deck, pencils and scissors."),
    ],
  };
}

/** Only a part's first page is bookmarked, unless its pages have names of their own. */
function marked({ title, pages }: Part): PdfPage[] {
  return pages.map(({ layout, bookmark }, index) => ({
    layout,
    bookmark: index === 0 && !bookmark ? title : bookmark,
  }));
}

export async function layOutPack(
  handouts: Handouts,
  paper: Paper,
  players: number,
  adventure?: Adventure,
): Promise<Pack> {
  const named = (pages: readonly PdfPage[], name: (own: string, index: number) => string): PdfPage[] =>
    pages.map(({ layout, bookmark = "" }, index) => ({ layout, bookmark: name(bookmark, index) }));
  const story = adventure && (await PDFDocument.load(adventure.pdf, { updateMetadata: false }));
  const storyPages = (story?.getPages() ?? []).map((page) => ({ layout: sheetOf(page.getSize(), [], []) }));
  const blank = await handouts.sheet(paper);
  const parts: Part[] = [
    {
      title: "Rules summary",
      use: "Read it out, then leave it on the table.",
      pages: named(await handouts.pages("summary", paper), () => "Rules summary"),
    },
    {
      title: "Table rulings",
      use: "Agree on these before you deal.",
      pages: named(await handouts.pages("rulings", paper), () => "Table rulings"),
    },
    {
      title: "Reference cards",
      use: "Cut them out. Each player takes one of each Player card.",
      pages: await handouts.referenceCards(paper, players),
    },
    {
      title: "Character sheets",
      use: "One each, for those who make their own.",
      pages: named(
        Array.from({ length: players }, () => blank).flat(),
        (_, index) => `Character sheet ${index + 1}`,
      ),
    },
    {
      title: "Ready-made characters",
      use: "Or let everyone pick one of these and start at once.",
      pages: named(await handouts.readyMade(paper), (name) => `Ready-made: ${name}`),
    },
    {
      title: "Prompts",
      use: "For play with no GM, or a GM who is stuck.",
      pages: await handouts.prompts(paper),
    },
    { title: "Adventure", use: `${adventure?.title}. For whoever runs the game.`, pages: storyPages },
  ].filter(({ pages }) => pages.length > 0);
  const front = await layOutPage(handouts.setting, frontPage(handouts, players, parts), PAPERS[paper]);
  const pages = [{ layout: front, bookmark: "Contents" }, ...parts.flatMap(marked)];
  return {
    pages,
    async finish(pdf) {
      if (!story) return pdf;
      const whole = await PDFDocument.load(pdf, { updateMetadata: false, parseSpeed: Infinity });
      const embedded = await whole.embedPages(story.getPages());
      embedded.forEach((page, index) => whole.getPage(pages.length - embedded.length + index).drawPage(page));
      return saveDocument(whole);
    },
  };
}
