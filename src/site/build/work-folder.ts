import { existsSync, realpathSync } from "node:fs";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import type { AstroInlineConfig } from "astro";
import { withFileFaults } from "../../files/file-fault.ts";
import { packageRoot } from "../../files/package-root.ts";
import { withStaging } from "../../files/staging.ts";
import type { SitePlan } from "../plan.ts";

const WORK_FOLDER = ".deckpress";

export interface WorkFolder {
  readonly folder: string;
  readonly config: AstroInlineConfig & { outDir: string };
}

/** The node_modules folders that deckpress's own imports are found in, outermost first. */
function moduleFolders(): string[] {
  const searched = createRequire(join(packageRoot, "package.json")).resolve.paths("astro") ?? [];
  const existing = searched.filter((folder) => packageRoot.startsWith(dirname(folder)) && existsSync(folder));
  return existing.map((folder) => realpathSync(folder)).reverse();
}

/** Nests a folder for each of those, so that code built here finds the same packages. */
async function linkModules(top: string): Promise<string> {
  let folder = top;
  for (const modules of moduleFolders()) {
    await symlink(modules, join(folder, "node_modules"), "junction");
    await mkdir((folder = join(folder, "site")));
  }
  return folder;
}

/** Astro loads a config through Vite, so the integration lives in other modules than this. They meet in a global. */
async function writeConfig(root: string, currentPlan: () => SitePlan): Promise<void> {
  Object.assign(globalThis, { [Symbol.for(root)]: currentPlan });
  const lines = [
    `import { deckpress } from ${JSON.stringify(join(packageRoot, "src/site/integration.ts"))};`,
    `export default { integrations: deckpress(globalThis[Symbol.for(${JSON.stringify(root)})]) };`,
  ];
  await writeFile(join(root, "astro.config.ts"), lines.join("\n"));
  await writeFile(
    join(root, "package.json"),
    JSON.stringify({ type: "module", dependencies: { "@astrojs/starlight": "*", "@astrojs/preact": "*" } }),
  );
  await writeFile(join(root, "tsconfig.json"), "{}");
}

/** Lends Astro a project of its own under ./.deckpress, so that it writes nowhere else. Each run has its own. */
export async function withWorkFolder<T>(
  currentPlan: () => SitePlan,
  work: (made: WorkFolder) => Promise<T>,
): Promise<T> {
  process.env["ASTRO_TELEMETRY_DISABLED"] = "1";
  process.env["ASTRO_DISABLE_UPDATE_CHECK"] = "true";
  await withFileFaults(WORK_FOLDER, async () => {
    await mkdir(WORK_FOLDER, { recursive: true });
    await writeFile(join(WORK_FOLDER, ".gitignore"), "*\n");
  });
  return withStaging(resolve(WORK_FOLDER), async (folder) => {
    const root = await linkModules(folder);
    await writeConfig(root, currentPlan);
    return work({
      folder,
      config: {
        root,
        srcDir: join(packageRoot, "src/site"),
        outDir: join(root, "dist"),
        cacheDir: join(root, "cache"),
        logLevel: "silent",
        vite: { cacheDir: join(root, "cache/vite"), logLevel: "silent" },
      },
    });
  });
}
