import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, "scripts", "deckpress.js"))) return folder;
  if (dirname(folder) === folder) throw new Error("deckpress cannot find its own files. Install it again.");
  return findPackageRoot(dirname(folder));
}

/** The folder that deckpress is installed in, whether this code runs from src/ or from lib/. */
export const packageRoot: string = findPackageRoot(dirname(fileURLToPath(import.meta.url)));
