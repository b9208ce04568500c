import type { GameFolder } from "../project/project.ts";
import { enginePrintables } from "./engine-printables.ts";
import type { Printable, PrintableSource } from "./printable.ts";

/** In the order of the downloads page. */
const SOURCES: readonly PrintableSource[] = [enginePrintables];

export async function listPrintables(source: GameFolder): Promise<Printable[]> {
  return (await Promise.all(SOURCES.map(async (list) => list(source)))).flat();
}
