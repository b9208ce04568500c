import type { GameFolder } from "../project/project.ts";
import { books } from "./books/books.ts";
import { authorPrintables } from "./cards/game/author-printables.ts";
import { enginePrintables } from "./engine-printables.ts";
import type { Printable, PrintableSource } from "./printable.ts";

/** In the order of the downloads page. */
const SOURCES: readonly PrintableSource[] = [books, enginePrintables, authorPrintables];

export async function listPrintables(source: GameFolder): Promise<Printable[]> {
  const listed = (await Promise.all(SOURCES.map(async (list) => list(source)))).flat();
  // A hack may have a sheet or a deck of its own beside its engine's, and neither may overwrite the other.
  const taken = new Set<string>();
  return listed.map((printable) => {
    let name = printable.name;
    while (taken.has(name)) name = `own-${name}`;
    taken.add(name);
    return { ...printable, name };
  });
}
