import { InvalidArgumentError, type Command } from "commander";
import { choicesHint } from "../input/choices.ts";
import { formatProblem, InputError, type Problem } from "../input/input-error.ts";
import { inches, millimetres } from "../print/sizes.ts";
import {
  DECK_BACKS,
  DECK_FORMATS,
  DECK_PAPERS,
  type CardsOptions,
} from "../printables/cards/command/options.ts";
import { SERVICES, type ServiceName } from "../printables/cards/outputs/services.ts";
import type { CardList } from "../project/card-list/card-list.ts";
import { startProgress } from "./progress.ts";

const EXAMPLES = `
Examples:
  deckpress cards cards.xlsx                               cards.pdf, nine to a sheet, with cut marks
  deckpress cards cards.csv --paper a4 --backs long        with backs, for a two-sided printer
  deckpress cards cards.csv --rows 4,10-12 --low-ink       a few changed cards, for tonight's playtest
  deckpress cards cards.csv --template card.html --proof   your own design, with cut and safe lines
  deckpress cards cards.csv --preset game-crafter          a PNG for each card, for a print service
  deckpress cards cards.csv --format tts                   sheets for Tabletop Simulator
  deckpress cards cards.csv --json                         how the list was read
  deckpress cards --calibration                            a sheet that measures --offset`;

function oneOf<Choice extends string>(choices: readonly Choice[]): (typed: string) => Choice {
  return (typed) => {
    const choice = choices.find((known) => known === typed.toLowerCase());
    if (!choice) throw new InvalidArgumentError(choicesHint(typed, choices));
    return choice;
  };
}

function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

/** In points, from millimetres unless it says otherwise. */
function length(leastMm: number, mostMm: number): (typed: string) => number {
  return (typed) => {
    const [, figure, unit] = /^\s*([-+]?\d*\.?\d+)\s*(mm|in)?\s*$/i.exec(typed) ?? [];
    const points = (unit?.toLowerCase() === "in" ? inches : millimetres)(Number(figure));
    if (points >= millimetres(leastMm) && points <= millimetres(mostMm)) return points;
    throw new InvalidArgumentError(`Use a length from ${leastMm} to ${mostMm} mm, such as 1.5mm or 0.125in.`);
  };
}

function offset(typed: string): CardsOptions["offset"] {
  const [x, y, ...more] = typed.split(",").map(length(-10, 10));
  if (x !== undefined && y !== undefined && more.length === 0) return { x, y };
  throw new InvalidArgumentError("Give millimetres right and down, as in 1.5,-2.");
}

async function printJson(list: CardList, rows: string | undefined): Promise<void> {
  const { chooseRows } = await import("../printables/cards/choose-rows.ts");
  const chosen = rows === undefined ? list.cards : chooseRows(list, rows);
  const cards = chosen.map(({ row, copies, fields }) => ({ row, copies, fields }));
  const total = cards.reduce((sum, card) => sum + card.copies, 0);
  process.stdout.write(`${JSON.stringify({ total, cards }, null, 2)}\n`);
}

async function cards(file: string | undefined, options: CardsOptions): Promise<void> {
  (await import("./short-run.ts")).tuneForShortRun();
  const progress = startProgress();
  function warn(problem: Problem): void {
    progress.stop();
    process.stderr.write(`Warning: ${formatProblem(problem)}\n`);
  }
  async function readList(): Promise<CardList> {
    if (file === undefined)
      throw new InputError({
        place: "",
        message: "Name a card list.",
        hint: "For example: deckpress cards cards.xlsx",
      });
    const { loadCardList } = await import("../project/card-list/load.ts");
    const list = await loadCardList(file, options);
    list.warnings.forEach(warn);
    return list;
  }
  if (options.json) return printJson(await readList(), options.rows);
  const { planJob } = await import("../printables/cards/command/job.ts");
  const job = planJob(file, options);
  const list = options.calibration ? undefined : await readList();
  const { makeCalibration, makeDeck } = await import("../printables/cards/command/make-deck.ts");
  try {
    const { summary, details } =
      list && file !== undefined
        ? await makeDeck(file, list, job, options, { warn, progress: progress.update })
        : await makeCalibration(job, options);
    progress.stop();
    process.stdout.write(`${job.out}\n${details === undefined ? "" : `\n${details}`}`);
    process.stderr.write(`${summary}\n`);
  } finally {
    progress.stop();
  }
}

export function cardsCommand(program: Command): void {
  program
    .command("cards")
    .description("Turn a spreadsheet into a deck")
    .argument("[file]", "a CSV, TSV or XLSX file with a header, and a row for each card")
    .optionsGroup("What to make:")
    .option("--out <path>", "a file for a PDF, a folder for pictures; named after the list if left out")
    .option("--format <format>", "pdf (the default), png, or tts for Tabletop Simulator", oneOf(DECK_FORMATS))
    .option("--size <size>", "poker, bridge, tarot, mini, index and more, or as in 63x88mm", "poker")
    .option("--paper <paper>", "letter (the default), a4, or card for a page per card", oneOf(DECK_PAPERS))
    .option(
      "--preset <service>",
      "pictures for game-crafter or mpc (MakePlayingCards)",
      oneOf(Object.keys(SERVICES) as ServiceName[]),
    )
    .option("--rows <rows>", "only these rows, as in 2-5,9")
    .option("--bleed <length>", "artwork beyond the cut; 0.125in if left out", length(0, 10))
    .option("--dpi <number>", "the resolution of PNGs; 300 if left out", wholeNumber(30, 1200))
    .option("--json", "print the list as it was read, and draw nothing")
    .optionsGroup("Design:")
    .option("--template <file>", "an HTML file with {{column}} slots, in place of the built-in card")
    .option("--back <back>", "a picture, a template or text, for rows that name no back")
    .option(
      "--font <file>",
      "a TTF or OTF file; repeat it for bold, italic or more scripts",
      (file, earlier: string[] = []) => [...earlier, file],
    )
    .option("--title-font <file>", "a TTF or OTF file for titles")
    .option("--root <folder>", "the folder that art may come from; the list's own if left out")
    .option("--no-art", "leave out the picture column, until the art is ready")
    .option("--low-ink", "outlines on white, for playtests")
    .option("--proof", "draw the cut and safe lines")
    .optionsGroup("Printing at home:")
    .option("--backs <backs>", "none, long or short (the edge a sheet flips on), or fold", oneOf(DECK_BACKS))
    .option("--offset <x,y>", "move the backs right and down, in mm", offset)
    .option("--calibration", "make only the sheet that measures --offset")
    .option("--gap <length>", "room between cards; they share cuts if left out", length(0, 30))
    .option("--no-cut-marks", "leave the margins blank")
    .optionsGroup("Reading the list:")
    .option("--count <column>", "the column with the number of copies")
    .option("--no-count", "one copy of each row")
    .option("--header <row>", "the row that names the columns", wholeNumber(1, 1_048_576))
    .option("--no-header", "there is no such row; the columns are A, B, C…")
    .option("--sheet <name>", "the workbook's sheet")
    .option("--encoding <name>", "a text file's encoding, such as windows-1252")
    .option("--separator <character>", "a text file's separator, such as ; or tab")
    .addHelpText("after", EXAMPLES)
    .action(cards);
}
