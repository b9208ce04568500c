import { lstatSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, type Stats } from "node:fs";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { listOf } from "../input/choices.ts";
import { InputError } from "../input/input-error.ts";
import { faultCode, withFileFaults } from "./file-fault.ts";
import { madeByDeckpress, MANIFEST_NAME, manifestPath, readManifest, writeManifest } from "./manifest.ts";
import { withStaging } from "./staging.ts";

export interface OutputOptions {
  /** Leave what earlier runs made, for a run that makes only a part. */
  readonly keepEarlier?: boolean;
}

export function writeFileAtomically(path: string, content: Uint8Array | string): Promise<void> {
  const folder = dirname(resolve(path));
  return withFileFaults(path, () =>
    withStaging(folder, async (staging) => {
      const staged = join(staging, basename(path));
      await writeFile(staged, content);
      await mkdir(folder, { recursive: true });
      await rename(staged, path);
    }),
  );
}

/**
 * Lets `fill` write into an empty folder, then moves the result into `target` and drops what earlier runs left there.
 * If `fill` throws, `target` is untouched. A file that deckpress did not make is never replaced or removed.
 */
export async function writeOutputFolder<T>(
  target: string,
  fill: (staging: string) => Promise<T>,
  { keepEarlier = false }: OutputOptions = {},
): Promise<T> {
  const folder = resolve(target);
  // What `fill` throws is about its own files, so it travels past the wording of faults in `target`.
  const outcome = await withFileFaults(target, () =>
    withStaging(folder, async (aside): Promise<{ value: T } | { error: unknown }> => {
      const staging = join(aside, "new");
      await mkdir(staging);
      let value: T;
      try {
        value = await fill(staging);
      } catch (error) {
        if (faultCode(error) === "ENOSPC") throw error;
        return { error };
      }
      const files = await filesIn(staging);
      await refuseToReplace(files, staging, target);
      const earlier = await readManifest(folder);
      await mkdir(folder, { recursive: true });
      // Listed before they move, so that a run cut short leaves no file of ours that looks like the user's.
      await writeManifest(folder, new Set([...earlier, ...files]));
      moveFiles(files, staging, folder);
      if (keepEarlier) return { value };
      for (const file of files) earlier.delete(file);
      for (const file of earlier) removeWithEmptyFolders(folder, file);
      await writeManifest(folder, files);
      return { value };
    }),
  );
  if ("error" in outcome) throw outcome.error;
  return outcome.value;
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => !entry.isDirectory() && entry.name !== MANIFEST_NAME)
    .map((entry) => manifestPath(folder, join(entry.parentPath, entry.name)));
}

function existing(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}

async function refuseToReplace(files: readonly string[], staging: string, target: string): Promise<void> {
  const isOurs = madeByDeckpress();
  const inTheWay: string[] = [];
  for (const file of files) {
    const path = resolve(target, file);
    const found = existing(path);
    if (!found) continue;
    const replaceable =
      found.isFile() &&
      ((await isOurs(path)) || (await readFile(path)).equals(await readFile(join(staging, file))));
    if (!replaceable) inTheWay.push(file);
  }
  if (inTheWay.length === 0) return;
  const named = inTheWay.length > 4 ? [...inTheWay.slice(0, 3), `${inTheWay.length - 3} more`] : inTheWay;
  throw new InputError({
    place: target,
    message: `this would replace ${listOf(named)}, which deckpress did not make.`,
    hint: "Move what is in the way, or choose another folder with --out.",
  });
}

/** Synchronous, so that Ctrl+C cannot land between two files. */
function moveFiles(files: readonly string[], from: string, to: string): void {
  for (const folder of new Set(files.map((file) => dirname(join(to, file)))))
    mkdirSync(folder, { recursive: true });
  for (const file of files) renameSync(join(from, file), join(to, file));
}

function removeWithEmptyFolders(root: string, file: string): void {
  const path = join(root, file);
  if (!existing(path)?.isFile()) return;
  rmSync(path);
  for (let folder = dirname(path); folder !== root && isEmptyFolder(folder); folder = dirname(folder))
    rmdirSync(folder);
}

function isEmptyFolder(path: string): boolean {
  return existing(path)?.isDirectory() === true && readdirSync(path).length === 0;
}
