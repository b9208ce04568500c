import { cp, mkdir, symlink, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { AstroInlineConfig } from "astro";
import { withFileFaults } from "../../files/file-fault.ts";
import { packageRoot } from "../../files/package-root.ts";
import { withStaging } from "../../files/staging.ts";
import { moduleFolders } from "../module-folders.ts";
import type { SitePlan } from "../plan.ts";

const WORK_FOLDER = ".deckpress";

export type WorkConfig = AstroInlineConfig & { outDir: string };

/** Nests a folder for each module folder, so that code built here finds the same packages. */
async function linkModules(top: string): Promise<string> {
  let folder = top;
  for (const modules of moduleFolders()) {
    await symlink(modules, join(folder, "node_modules"), "junction");
    await mkdir((folder = join(folder, "site")));
  }
  return folder;
}

/**
 * Vite treats whatever lies in node_modules as a finished library, so an installed deckpress builds from a copy of its
 * source. In its own checkout it builds from the source itself, and edits to that show at once.
 */
async function placeSource(root: string): Promise<string> {
  const source = join(packageRoot, "src");
  if (process.cwd() === packageRoot) return source;
  const copy = join(root, "src");
  await cp(source, copy, { recursive: true, filter: (path) => !/(fixtures|\.test\.tsx?)$/.test(path) });
  await writeFile(
    join(copy, "files/package-root.ts"),
    `export const packageRoot = ${JSON.stringify(packageRoot)};`,
  );
  return copy;
}

/** Astro loads a config through Vite, so the integration lives in other modules than this. They meet in a global. */
async function writeConfig(root: string, source: string, currentPlan: () => SitePlan): Promise<void> {
  Object.assign(globalThis, { [Symbol.for(root)]: currentPlan });
  const lines = [
    `import { deckpress } from ${JSON.stringify(join(source, "site/integration.ts"))};`,
    `export default { integrations: deckpress(globalThis[Symbol.for(${JSON.stringify(root)})]) };`,
  ];
  // Astro reads these to learn which packages hold components that it must compile.
  const dependencies = { "@astrojs/starlight": "*", "@astrojs/preact": "*" };
  await writeFile(join(root, "astro.config.ts"), lines.join("\n"));
  await writeFile(join(root, "package.json"), JSON.stringify({ type: "module", dependencies }));
  await writeFile(
    join(root, "tsconfig.json"),
    JSON.stringify({ compilerOptions: { verbatimModuleSyntax: true } }),
  );
}

/** Lends Astro a project of its own under ./.deckpress, so that it writes nowhere else. Each run has its own. */
export async function withWorkFolder<T>(
  currentPlan: () => SitePlan,
  work: (config: WorkConfig) => Promise<T>,
): Promise<T> {
  process.env["ASTRO_TELEMETRY_DISABLED"] = "1";
  process.env["ASTRO_DISABLE_UPDATE_CHECK"] = "true";
  await withFileFaults(WORK_FOLDER, async () => {
    await mkdir(WORK_FOLDER, { recursive: true });
    await writeFile(join(WORK_FOLDER, ".gitignore"), "*\n");
  });
  return withStaging(resolve(WORK_FOLDER), async (folder) => {
    const root = await linkModules(folder);
    const source = await placeSource(root);
    await writeConfig(root, source, currentPlan);
    return work({
      root,
      srcDir: join(source, "site"),
      outDir: join(root, "dist"),
      cacheDir: join(root, "cache"),
      logLevel: "silent",
      vite: {
        cacheDir: join(root, "node_modules/.vite"),
        logLevel: "silent",
      },
    });
  });
}
