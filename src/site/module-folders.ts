import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { packageRoot } from "../files/package-root.ts";

/** The node_modules folders that deckpress's own imports are found in, outermost first. */
export function moduleFolders(): string[] {
  const searched = createRequire(join(packageRoot, "package.json")).resolve.paths("astro") ?? [];
  const existing = searched.filter((folder) => packageRoot.startsWith(dirname(folder)) && existsSync(folder));
  return existing.map((folder) => realpathSync(folder)).reverse();
}
