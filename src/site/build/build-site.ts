import { isAbsolute, join, relative, resolve } from "node:path";
import { writeOutputFolder } from "../../files/output.ts";
import { InputError, type Problem } from "../../input/input-error.ts";
import { publishPrintables } from "../../printables/publish.ts";
import { loadProject } from "../../project/load-project.ts";
import { shownPath } from "../../project/problems.ts";
import type { Project } from "../../project/project.ts";
import { writeServiceWorker } from "../offline/service-worker.ts";
import { parseBase } from "./base-path.ts";
import { buildPages } from "./build-pages.ts";
import { checkProject } from "./check-project.ts";

export interface BuildOptions {
  readonly out: string;
  readonly base?: string;
  readonly rulesFile?: string;
  /** Leaves out the printables, search and offline use, for a quick look at the pages. */
  readonly pagesOnly?: boolean;
  readonly onProgress?: (doing: string, done?: number, total?: number) => void;
  readonly warn?: (problem: Problem) => void;
}

export interface Built {
  readonly project: Project;
  readonly printFiles: number;
}

function refuseOutputAmongSources(out: string, { contentFolder, publicFolder }: Project): void {
  for (const source of publicFolder ? [contentFolder, publicFolder] : [contentFolder]) {
    const within = relative(source, resolve(out));
    if (within.startsWith("..") || isAbsolute(within)) continue;
    const message = `it is inside ${shownPath(source)}, which the site is made from.`;
    throw new InputError({
      place: `--out ${out}`,
      message,
      hint: "Choose a folder beside it, such as dist.",
    });
  }
}

/** Builds the site and every printable. `out` changes only if all of it succeeds. */
export async function buildSite({
  out,
  rulesFile,
  pagesOnly,
  onProgress,
  warn,
  ...options
}: BuildOptions): Promise<Built> {
  const base = parseBase(options.base ?? "");
  onProgress?.("Checking the pages");
  const project = await loadProject({ rulesFile });
  refuseOutputAmongSources(out, project);
  await checkProject(project);
  return writeOutputFolder(out, async (staging) => {
    const printing = { previews: true, zip: true, onProgress, warn };
    const downloads = pagesOnly
      ? []
      : await publishPrintables([...project.games], join(staging, "print"), printing);
    onProgress?.("Building the site");
    await buildPages({ project, base, downloads, complete: !pagesOnly }, staging);
    onProgress?.("Preparing it for use offline");
    if (!pagesOnly) await writeServiceWorker(staging, base, downloads);
    return { project, printFiles: downloads.length };
  });
}
