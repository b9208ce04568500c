import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

/** Contents by path, written with `/`. */
export type Files = Map<string, Buffer | string>;

export function filesUnder(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return new Map(paths.map((path) => [relative(folder, path).replaceAll("\\", "/"), readFileSync(path)]));
}
