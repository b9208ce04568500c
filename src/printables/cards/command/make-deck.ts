import { writeFileAtomically } from "../../../files/output.ts";
import { InputError, isInputError, type Problem } from "../../../input/input-error.ts";
import { planGrid, type Backs, type ImposeOptions } from "../../../print/impose.ts";
import { loadAsset } from "../../../print/node-assets.ts";
import { openPress } from "../../../print/press.ts";
import type { CardList } from "../../../project/card-list/card-list.ts";
import { withCommas } from "../../../project/card-list/limits.ts";
import { chooseRows } from "../choose-rows.ts";
import type { Deck } from "../deck.ts";
import { drawDeck } from "../draw-deck.ts";
import { cardPages, homePages } from "../outputs/pdf.ts";
import { Studio } from "../studio.ts";
import { designFromOptions } from "./design-options.ts";
import type { Job } from "./job.ts";
import type { CardsOptions } from "./options.ts";

export interface Reporter {
  warn(problem: Problem): void;
  progress(doing: string, done?: number, total?: number): void;
}

export interface Outcome {
  /** What was made and how to use it, in a sentence or two. */
  readonly summary: string;
  /** Results besides the output's path. */
  readonly details?: string;
}

const HOW_TO_PRINT: Readonly<Record<Backs, string>> = {
  none: "Print it at actual size.",
  long: "Print it at actual size, on both sides, flipped on the long edge.",
  short: "Print it at actual size, on both sides, flipped on the short edge.",
  fold: "Print it at actual size, then cut at the solid marks and fold at the dashed ones.",
};

function counted(count: number, thing: string): string {
  return `${withCommas(count)} ${thing}${count === 1 ? "" : "s"}`;
}

function sheetOptions({ paper }: Job, backs: Backs, { offset, gap, cutMarks }: CardsOptions): ImposeOptions {
  if (offset && backs !== "long" && backs !== "short")
    throw new InputError({
      place: "--offset",
      message: "it moves the backs of two-sided sheets.",
      hint: "Add --backs long or --backs short.",
    });
  return { paper, backs, offset, gap, cutMarks };
}

function gridProblems(job: Job, sheets: ImposeOptions): readonly Problem[] {
  try {
    planGrid(job.size, sheets);
    return [];
  } catch (error) {
    if (!isInputError(error)) throw error;
    return error.problems.map((problem) => ({ ...problem, hint: `${problem.hint} That is --paper card.` }));
  }
}

export async function makeCalibration(job: Job, options: CardsOptions): Promise<Outcome> {
  const { backs = "long", offset = { x: 0, y: 0 } } = options;
  if (backs !== "long" && backs !== "short")
    throw new InputError({
      place: "--calibration",
      message: "it is for two-sided sheets.",
      hint: "Use --backs long or --backs short.",
    });
  const { calibrationPages } = await import("../outputs/calibration.ts");
  const press = await openPress(loadAsset);
  const { page } = planGrid(job.size, sheetOptions(job, backs, options));
  const pages = await calibrationPages(press, { page, backs, offset });
  await writeFileAtomically(job.out, await press.pdf(pages, { title: "Calibration" }));
  return { summary: `Made a calibration sheet. ${HOW_TO_PRINT[backs]}` };
}

async function writePictures(
  deck: Deck,
  studio: Studio,
  job: Job,
  options: CardsOptions,
  reporter: Reporter,
): Promise<string | undefined> {
  const { writeDeckFiles } = await import("../outputs/node-folder.ts");
  const onProgress = (done: number, total: number): void =>
    reporter.progress("Writing pictures", done, total);
  if (job.kind === "png") {
    const { pictureFiles } = await import("../outputs/node-pictures.ts");
    await writeDeckFiles(job.out, pictureFiles(deck, job), {
      atOnce: 3,
      keepEarlier: options.rows !== undefined,
      onProgress,
    });
    return undefined;
  }
  const { tabletopFiles } = await import("../outputs/node-tabletop.ts");
  const { files, instructions } = tabletopFiles(deck, (await studio.back()).layout);
  await writeDeckFiles(job.out, files, { atOnce: 1, keepEarlier: false, onProgress });
  return instructions;
}

/** Writes nothing unless every card can be printed. */
export async function makeDeck(
  file: string,
  list: CardList,
  job: Job,
  options: CardsOptions,
  reporter: Reporter,
): Promise<Outcome> {
  const cards = options.rows === undefined ? list.cards : chooseRows(list, options.rows);
  const studio = await Studio.open(list, await designFromOptions(file, job, options));
  const { backs = studio.hasBacks || options.preset || job.kind === "tts" ? "long" : "none" } = options;
  const sheets = sheetOptions(job, backs, options);
  const drawn = await drawDeck(studio, list, {
    cards,
    backs: backs !== "none",
    proof: options.proof,
    onProgress: (done, total) => reporter.progress("Laying out cards", done, total),
  });
  drawn.warnings.forEach(reporter.warn);
  const problems = [...(job.kind === "home" ? gridProblems(job, sheets) : []), ...drawn.problems];
  if (problems.length > 0) throw new InputError(problems);

  const deck: Deck = { title: job.title, cards: drawn.cards };
  const total = cards.reduce((sum, card) => sum + card.copies, 0);
  const made = `Made ${counted(total, `${options.size} card`)}`;
  if (job.kind === "png" || job.kind === "tts") {
    const details = await writePictures(deck, studio, job, options, reporter);
    const advice =
      job.kind === "png" ? `, as ${counted(cards.length, "front")}. order.txt says how many of each.` : ".";
    return { summary: made + advice, details };
  }
  reporter.progress("Writing the PDF");
  const pages = job.kind === "home" ? homePages(deck, sheets) : cardPages(deck);
  await writeFileAtomically(job.out, await studio.press.pdf(pages, { title: deck.title }));
  const advice =
    job.kind === "home"
      ? ` ${HOW_TO_PRINT[backs]}`
      : backs === "none"
        ? ""
        : " Each front is followed by its back.";
  return { summary: `${made} on ${counted(pages.length, "page")}.${advice}` };
}
