import { readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";

export const MANIFEST_NAME = ".deckpress-files.json";

function staysInside(file: unknown): file is string {
  return typeof file === "string" && file.split(/[/\\]/).every((part) => part !== "" && part !== "..");
}

/** The files that deckpress made in `folder`, relative to it. With no readable list, it made none. */
export async function readManifest(folder: string): Promise<Set<string>> {
  try {
    const { files } = JSON.parse(await readFile(join(folder, MANIFEST_NAME), "utf8")) as { files: unknown[] };
    return new Set(files.filter(staysInside));
  } catch {
    return new Set();
  }
}

export async function writeManifest(folder: string, files: Iterable<string>): Promise<void> {
  await writeFile(
    join(folder, MANIFEST_NAME),
    `${JSON.stringify({ format: 1, files: [...files].sort() })}\n`,
  );
}

export function manifestPath(folder: string, file: string): string {
  return relative(folder, file).split(sep).join("/");
}

/** Asks every folder above a file, since `print --out dist/print` and `build --out dist` share files. */
export function madeByDeckpress(): (file: string) => Promise<boolean> {
  const manifests = new Map<string, Set<string>>();
  return async (file) => {
    for (let folder = dirname(file); ; folder = dirname(folder)) {
      const listed = manifests.get(folder) ?? (await readManifest(folder));
      manifests.set(folder, listed);
      if (listed.has(manifestPath(folder, file))) return true;
      if (dirname(folder) === folder) return false;
    }
  };
}
