import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError } from "commander";
import { choicesHint } from "../input/choices.ts";
import { formatProblem } from "../input/input-error.ts";
import { counted } from "../input/words.ts";
import {
  type Format,
  FORMATS,
  MOST_PLAYERS,
  type Paper,
  PAPERS,
  USUAL_PLAYERS,
} from "../printables/printable.ts";
import type { GameFolder } from "../project/project.ts";
import { startProgress } from "./progress.ts";

interface PrintOptions {
  readonly paper?: Paper[];
  readonly format?: Format[];
  readonly rules?: string;
  readonly out: string;
  readonly players: number;
  readonly zip?: boolean;
  readonly list?: boolean;
}

const EXAMPLES = `
Examples:
  deckpress print                                    everything, into ./print
  deckpress print --list                             what there is to print
  deckpress print ode-pack --players 5 --paper a4    tonight's game in one file
  deckpress print summary sheet --format pdf         two printables, for every game
  deckpress print colors --rules our-table.yaml      one game, with your house rules`;

/** Reads an option that may be given more than once. */
function someOf<Choice extends string>(
  choices: readonly Choice[],
): (typed: string, earlier?: Choice[]) => Choice[] {
  return (typed, earlier = []) => {
    const choice = choices.find((known) => known === typed.toLowerCase());
    if (!choice) throw new InvalidArgumentError(choicesHint(typed, choices));
    return [...new Set([...earlier, choice])];
  };
}

function parsePlayers(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= MOST_PLAYERS) return Number(typed);
  throw new InvalidArgumentError(`Use a whole number from 1 to ${MOST_PLAYERS}.`);
}

async function list(games: readonly GameFolder[], names: readonly string[]): Promise<void> {
  const { selectPrintables } = await import("../printables/plan.ts");
  const listed = await selectPrintables(games, names);
  const width = Math.max(...listed.map(({ fullName }) => fullName.length));
  for (const { fullName, printable } of listed)
    process.stdout.write(`${fullName.padEnd(width)}  ${printable.title}. ${printable.description}\n`);
}

async function print(names: string[], options: PrintOptions): Promise<void> {
  // By default the heap runs to four times what is in use, which costs a full run about 100 MiB.
  setFlagsFromString("--heap-growing-percent=25");
  const { loadProject } = await import("../project/load-project.ts");
  const { games } = await loadProject({ rulesFile: options.rules });
  if (options.list) return list(games, names);
  const { printToFolder } = await import("../printables/print-to-folder.ts");
  const progress = startProgress();
  try {
    const made = await printToFolder(games, options.out, {
      names,
      papers: options.paper,
      formats: options.format,
      players: options.players,
      zip: options.zip,
      onProgress: progress.update,
      warn(problem) {
        progress.stop();
        process.stderr.write(`Warning: ${formatProblem(problem)}\n`);
      },
    });
    progress.stop();
    process.stdout.write(made.map(({ file }) => `${join(options.out, file)}\n`).join(""));
    process.stderr.write(`Made ${counted(made.length, "file")} in ${options.out}.\n`);
  } finally {
    progress.stop();
  }
}

export function printCommand(program: Command): void {
  program
    .command("print")
    .description("Make the printables alone")
    .argument("[name...]", "a printable (summary), a game (ode) or both (ode-summary); all if left out")
    .option("--paper <size>", "letter or a4; both if left out", someOf(PAPERS))
    .option("--format <format>", "pdf or png; both if left out", someOf(FORMATS))
    .option("--rules <file>", "house rules and notes, as YAML or JSON")
    .option("--out <folder>", "where the files go", "print")
    .option("--players <number>", "how many players the game-night pack is for", parsePlayers, USUAL_PLAYERS)
    .option("--zip", "also gather each game's files into one zip")
    .option("--list", "name the printables and make nothing")
    .addHelpText("after", EXAMPLES)
    .action(print);
}
