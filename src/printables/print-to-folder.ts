import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeOutputFolder } from "../files/output.ts";
import type { GameFolder } from "../project/project.ts";
import type { IndexEntry } from "./printable.ts";
import { INDEX_FILE, publishPrintables, type PublishOptions } from "./publish.ts";

async function earlierEntries(folder: string): Promise<IndexEntry[]> {
  try {
    const index = JSON.parse(await readFile(join(folder, INDEX_FILE), "utf8")) as IndexEntry[];
    return index.filter(({ file }) => existsSync(join(folder, file)));
  } catch {
    // A missing or damaged index has nothing to carry over, and the new one takes its place.
    return [];
  }
}

/** Publishes into a folder of the user's. A run that makes only a part adds to what is there. */
export async function printToFolder(
  sources: readonly GameFolder[],
  folder: string,
  options: PublishOptions,
): Promise<IndexEntry[]> {
  const partial = Boolean(options.names?.length || options.papers || options.formats);
  const earlier = partial ? await earlierEntries(folder) : [];
  return writeOutputFolder(
    folder,
    (staging) => publishPrintables(sources, staging, { ...options, earlier }),
    { keepEarlier: partial },
  );
}
