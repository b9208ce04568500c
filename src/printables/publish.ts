import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { formatProblem, InputError, isInputError, type Problem } from "../input/input-error.ts";
import type { GameFolder } from "../project/project.ts";
import { planTasks, type Selection, type Task } from "./plan.ts";
import { type Format, type IndexEntry, type Made, USUAL_PLAYERS } from "./printable.ts";
import { houseRuleLabels } from "./rules-in-force.ts";

export interface PublishOptions extends Selection {
  readonly players?: number;
  readonly previews?: boolean;
  readonly zip?: boolean;
  /** Files of an earlier run that stay in the folder, and so in its index. */
  readonly earlier?: readonly IndexEntry[];
  onProgress?(doing: string, done: number, total: number): void;
  warn?(problem: Problem): void;
}

export const INDEX_FILE = "index.json";

/** Enough to keep the PNG encoder's threads busy while the next page is laid out. */
const TASKS_AT_ONCE = 3;

async function save(folder: string, file: string, bytes: Uint8Array | string): Promise<void> {
  await mkdir(dirname(join(folder, file)), { recursive: true });
  await writeFile(join(folder, file), bytes);
}

async function saveMade(folder: string, task: Task, made: Made, preview?: string): Promise<IndexEntry[]> {
  const { source, printable, paper, fullName } = task;
  const stem = paper ? `${fullName}-${paper}` : fullName;
  const pngs = made.pngs ?? [];
  const files: { file: string; format: Format; content: Uint8Array; pages?: number; page?: number }[] = [
    ...(made.pdf
      ? [{ file: `${stem}.pdf`, format: "pdf" as const, content: made.pdf, pages: made.pages }]
      : []),
    ...pngs.map((content, index) => {
      const number = String(index + 1).padStart(String(pngs.length).length, "0");
      const file = pngs.length > 1 ? `${stem}-${number}.png` : `${stem}.png`;
      return { file, format: "png" as const, content, page: index + 1 };
    }),
  ];
  await Promise.all(files.map(({ file, content }) => save(folder, file, content)));
  if (preview && made.preview) await save(folder, preview, made.preview);
  const { title, kind, name, description } = printable;
  return files.map(({ file, content, ...details }) => ({
    ...{ file, title, game: source.game.id, kind, paper, name, description, ...details },
    bytes: content.length,
    preview: made.preview && preview,
    houseRules: houseRuleLabels(source.game),
  }));
}

async function saveBundle(
  folder: string,
  { game }: GameFolder,
  entries: readonly IndexEntry[],
): Promise<IndexEntry> {
  const { zipFiles } = await import("./bundle.ts");
  const files = new Map<string, Uint8Array>();
  for (const { file, paper, format } of entries)
    files.set(
      `${game.id}/${paper ?? "card-sized"}/${format === "png" ? "png/" : ""}${file}`,
      await readFile(join(folder, file)),
    );
  const [file, zip] = [`${game.id}-everything.zip`, zipFiles(files)];
  await save(folder, file, zip);
  return {
    file,
    title: "Everything in one zip",
    game: game.id,
    kind: "bundle",
    name: "everything",
    format: "zip",
    description: `Every download for ${game.title}, sorted by paper size.`,
    bytes: zip.length,
    houseRules: houseRuleLabels(game),
  };
}

/** Runs every task, even after one has failed, so that the user hears of all the faults in one run. */
async function runTasks(
  tasks: readonly Task[],
  folder: string,
  options: PublishOptions,
): Promise<IndexEntry[]> {
  const entries: IndexEntry[][] = [];
  const [faults, warned] = [new Map<string, Problem>(), new Set<string>()];
  const waiting = [...tasks.entries()];
  let done = 0;
  function warn(problem: Problem): void {
    if (!warned.has(formatProblem(problem))) options.warn?.(problem);
    warned.add(formatProblem(problem));
  }
  async function work(): Promise<void> {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [index, task] = next;
      options.onProgress?.(task.fullName, done, tasks.length);
      // Both papers share one preview.
      const preview = options.previews === true && tasks[index - 1]?.printable !== task.printable;
      const { paper, formats } = task;
      try {
        const made = await task.printable.make({
          paper,
          formats,
          players: options.players ?? USUAL_PLAYERS,
          preview,
          warn,
        });
        entries[index] = await saveMade(folder, task, made, `previews/${task.fullName}.png`);
      } catch (error) {
        if (!isInputError(error)) throw error;
        for (const problem of error.problems) faults.set(formatProblem(problem), problem);
      }
      done++;
    }
  }
  // Every worker must stop writing before the caller clears the folder away.
  for (const outcome of await Promise.allSettled(Array.from({ length: TASKS_AT_ONCE }, work)))
    if (outcome.status === "rejected") throw outcome.reason;
  if (faults.size > 0) throw new InputError([...faults.values()]);
  return entries.flat().map((entry, _, all) => ({
    ...entry,
    preview: all.find(({ game, name }) => game === entry.game && name === entry.name)?.preview,
  }));
}

/** Writes the chosen printables and their index into `folder`, and returns those that it made. */
export async function publishPrintables(
  sources: readonly GameFolder[],
  folder: string,
  options: PublishOptions = {},
): Promise<IndexEntry[]> {
  const made = await runTasks(await planTasks(sources, options), folder, options);
  for (const source of options.zip ? sources : []) {
    const own = made.filter(({ game }) => game === source.game.id);
    if (own.length > 0) made.push(await saveBundle(folder, source, own));
  }
  const kept = (options.earlier ?? []).filter((entry) => !made.some(({ file }) => file === entry.file));
  await save(folder, INDEX_FILE, `${JSON.stringify([...kept, ...made], undefined, 2)}\n`);
  return made;
}
