import { choicesHint, listOf, quote } from "../input/choices.ts";
import { InputError, type Problem } from "../input/input-error.ts";
import type { GameFolder } from "../project/project.ts";
import { listPrintables } from "./catalogue.ts";
import { type Format, type Paper, PAPERS, type Printable } from "./printable.ts";

/** What is left out means all of them. */
export interface Selection {
  /** Each is a printable (`summary`), a game (`ode`) or both (`ode-summary`). */
  readonly names?: readonly string[];
  readonly papers?: readonly Paper[];
  readonly formats?: readonly Format[];
}

export interface Listed {
  readonly source: GameFolder;
  readonly printable: Printable;
  readonly fullName: string;
}

/** One printable on one paper. */
export interface Task extends Listed {
  readonly paper?: Paper;
  readonly formats: readonly Format[];
}

function namesOf({ source, printable, fullName }: Listed): string[] {
  return [source.game.id, printable.name, fullName];
}

export async function selectPrintables(
  sources: readonly GameFolder[],
  names: readonly string[] = [],
): Promise<Listed[]> {
  const all: Listed[] = [];
  for (const source of sources)
    for (const printable of await listPrintables(source))
      all.push({ source, printable, fullName: `${source.game.id}-${printable.name}` });
  const known = [...new Set(all.flatMap(namesOf))];
  const short = known.filter((name) => !all.some(({ fullName }) => fullName === name));
  const problems = names
    .filter((name) => !known.includes(name))
    .map((name): Problem => ({
      place: "",
      message: `There is no printable or game named ${quote(name)}.`,
      hint: `${choicesHint(name, short)}\n"deckpress print --list" describes each one.`,
    }));
  if (problems.length > 0) throw new InputError(problems);
  return names.length === 0
    ? all
    : all.filter((listed) => namesOf(listed).some((name) => names.includes(name)));
}

export async function planTasks(sources: readonly GameFolder[], selection: Selection): Promise<Task[]> {
  const { names = [], papers = PAPERS, formats } = selection;
  const selected = await selectPrintables(sources, names);
  return selected.flatMap((listed): Task[] => {
    const { printable, fullName } = listed;
    const named = names.includes(printable.name) || names.includes(fullName);
    const offered = [...printable.formats, ...(named && formats ? (printable.formatsOnRequest ?? []) : [])];
    const chosen = offered.filter((format) => formats?.includes(format) ?? true);
    if (chosen.length === 0 && named)
      throw new InputError({
        place: fullName,
        message: `it is not made as ${listOf(formats ?? [], "or")}.`,
        hint: `Use --format ${listOf(offered, "or")}, or leave --format out.`,
      });
    if (chosen.length === 0) return [];
    const task = { ...listed, formats: chosen };
    return printable.sized === "card" ? [task] : papers.map((paper) => ({ ...task, paper }));
  });
}
