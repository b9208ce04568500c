import { writeFileAtomically } from "../../../files/output.ts";
import { InputError, isInputError, type Problem } from "../../../input/input-error.ts";
import { planGrid, type Backs, type ImposeOptions } from "../../../print/impose.ts";
import { loadAsset } from "../../../print/node-assets.ts";
import { openPress } from "../../../print/press.ts";
import type { CardList } from "../../../project/card-list/card-list.ts";
import { withCommas } from "../../../project/card-list/limits.ts";
import { columnRoles, roleOf } from "../../../project/card-list/roles.ts";
import { columnPlace } from "../cells.ts";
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

/** The same list with nothing in its picture columns. */
function withoutArt(list: CardList): CardList {
  const blanks = Object.fromEntries(
    list.columns.filter((column) => roleOf(column) === "image").map((column) => [column, ""]),
  );
  return { ...list, cards: list.cards.map((card) => ({ ...card, fields: { ...card.fields, ...blanks } })) };
}

/** Adds the flag that gets past a problem, which only this command has. */
function withFlagHint(problem: Problem, artColumn: string | undefined): Problem {
  const isArt = artColumn !== undefined && problem.place.includes(columnPlace(artColumn));
  const more = problem.message.startsWith("no font has")
    ? "--font FILE adds one."
    : isArt && "--no-art prints without pictures.";
  return more ? { ...problem, hint: `${problem.hint ?? ""} ${more}`.trim() } : problem;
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
  wholeList: CardList,
  job: Job,
  options: CardsOptions,
  reporter: Reporter,
): Promise<Outcome> {
  const list = options.art === false ? withoutArt(wholeList) : wholeList;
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
  const artColumn = columnRoles(list).image;
  const problems = [
    ...(job.kind === "home" ? gridProblems(job, sheets) : []),
    ...drawn.problems.map((problem) => withFlagHint(problem, artColumn)),
  ];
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
