import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { writeOutputFolder } from "../../../files/output.ts";
import type { DeckFile } from "./deck-file.ts";

export interface FolderOptions {
  /** How many files are drawn at a time, so that one is encoded while the next is drawn. */
  readonly atOnce: number;
  readonly keepEarlier: boolean;
  onProgress(done: number, total: number): void;
}

export function writeDeckFiles(
  folder: string,
  files: readonly DeckFile[],
  options: FolderOptions,
): Promise<void> {
  const { atOnce, keepEarlier, onProgress } = options;
  async function fill(staging: string): Promise<void> {
    const waiting = files.values();
    let done = 0;
    async function work(): Promise<void> {
      for (const file of waiting) {
        await writeFile(join(staging, file.name), await file.content());
        onProgress(++done, files.length);
      }
    }
    // All must have stopped before the staging folder is cleared away.
    for (const outcome of await Promise.allSettled(Array.from({ length: atOnce }, work)))
      if (outcome.status === "rejected") throw outcome.reason;
  }
  return writeOutputFolder(folder, fill, { keepEarlier });
}
