import { InputError, type Problem } from "../../../input/input-error.ts";
import { impose } from "../../../print/impose.ts";
import { arrange } from "../../../print/layout.ts";
import type { PdfPage, Press } from "../../../print/press.ts";
import { inches, PAPERS } from "../../../print/sizes.ts";
import type { GameFolder, TemplateSource } from "../../../project/project.ts";
import { deliver } from "../../deliver.ts";
import type { Made, PrintJob } from "../../printable.ts";
import type { Deck } from "../deck.ts";
import { drawDeck } from "../draw-deck.ts";
import { cardPages, homePages } from "../outputs/pdf.ts";
import { drawLoneTemplate } from "../lone-template.ts";
import { openGameDeck } from "./game-deck.ts";
import { fileIn, gameDesign, sizeIn } from "./game-design.ts";

export interface PressedDeck {
  readonly deck: Deck;
  readonly press: Press;
}

const PAGE_MARGIN = inches(0.5);

function deliverPages(
  press: Press,
  { title, language }: Omit<Deck, "cards">,
  pages: readonly PdfPage[],
  job: PrintJob,
): Promise<Made> {
  return deliver(pages, job, () => press.pdf(pages, { title, language }));
}

export async function drawGameDeck(
  source: GameFolder,
  warn: (problem: Problem) => void,
): Promise<PressedDeck> {
  const gameDeck = await openGameDeck(source);
  const studio = await gameDeck.studio();
  const { cards, problems, warnings } = await drawDeck(studio, gameDeck.list, { backs: true });
  for (const warning of [...gameDeck.list.warnings, ...warnings]) warn(warning);
  if (problems.length > 0) throw new InputError(problems);
  const { title, language } = source.game;
  return { deck: { title: `${title}: Deck`, language, cards }, press: studio.press };
}

export function deliverDeck({ deck, press }: PressedDeck, job: PrintJob): Promise<Made> {
  const pages = job.paper ? homePages(deck, { paper: PAPERS[job.paper], backs: "long" }) : cardPages(deck);
  return deliverPages(press, deck, pages, job);
}

/** A page template fills the paper inside its margins. A card is repeated for every player and the GM. */
export async function deliverTemplate(
  source: GameFolder,
  { template, title, size }: TemplateSource,
  job: PrintJob,
): Promise<Made> {
  const paper = PAPERS[job.paper ?? "letter"];
  const isCard = size !== undefined;
  const room = isCard
    ? sizeIn(source, "printables.size", size)
    : { width: paper.width - 2 * PAGE_MARGIN, height: paper.height - 2 * PAGE_MARGIN };
  const design = await gameDesign(source, room);
  const file = await fileIn(source, "printables.template", template);
  const { layout, press, warnings } = await drawLoneTemplate(file, {
    ...design,
    bleed: isCard ? design.bleed : 0,
    constants: { ...design.constants, title },
  });
  warnings.forEach(job.warn);
  const seats = Array.from({ length: job.players + 1 }, () => ({ front: layout }));
  const sheets = isCard
    ? impose(seats, { paper })
    : [arrange(paper, [{ layout, x: PAGE_MARGIN, y: PAGE_MARGIN }])];
  const details = { title: `${source.game.title}: ${title}`, language: source.game.language };
  return deliverPages(
    press,
    details,
    sheets.map((sheet) => ({ layout: sheet })),
    job,
  );
}
