import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { ViteUserConfig } from "astro";
import { packageRoot } from "../files/package-root.ts";
import { moduleFolders } from "./module-folders.ts";
import { PLAN_MODULE, type SitePlan } from "./plan.ts";

export type Plugin = NonNullable<ViteUserConfig["plugins"]>[number];

/** Hands the plan to the site's modules, and lets them run from wherever deckpress is installed. */
export function vitePlugin(currentPlan: () => SitePlan): Plugin {
  return {
    name: "deckpress",
    enforce: "pre",
    config: ({ root = "." }) => ({
      worker: { format: "es" },
      // Astro has a zod of its own, and each must get the one that it asked for.
      ssr: { noExternal: ["zod"] },
      build: {
        reportCompressedSize: false,
        assetsInlineLimit: (file: string) => (/\.(css|js)$/.test(file) ? undefined : false),
      },
      server: { fs: { allow: [root, packageRoot, ...moduleFolders(), currentPlan().project.contentFolder] } },
    }),
    resolveId: (id) => (id === PLAN_MODULE ? `\0${PLAN_MODULE}` : undefined),
    load(id) {
      // Bundled into the work folder, that module could no longer find the package from its own place.
      if (id.endsWith("/src/files/package-root.ts"))
        return `export const packageRoot = ${JSON.stringify(packageRoot)};`;
      // Only an engine's handouts print in the browser, and their code and fonts would be most of a small site.
      if (
        id.endsWith("/printing/DownloadsSlot.astro") &&
        !currentPlan().project.games.some(({ game }) => game.engine)
      )
        return "";
      if (id !== `\0${PLAN_MODULE}`) return undefined;
      const plan = currentPlan();
      const contentUrl = pathToFileURL(join(plan.project.contentFolder, "/")).href;
      return `export const plan = ${JSON.stringify(plan)}, contentUrl = ${JSON.stringify(contentUrl)};`;
    },
  };
}

/**
 * Astro takes a component whose path shares no folder with the project's, as /usr does with /home, to lie inside the
 * project, and so loses its styles and scripts. It finds them when asked with Vite's prefix for a whole path.
 */
export function distantComponents(): Plugin {
  let astroLoad: unknown;
  return {
    name: "deckpress:distant-components",
    configResolved({ plugins }) {
      astroLoad = plugins.find(({ name }) => name === "astro:build")?.load;
    },
    load: {
      order: "pre",
      handler(id, options) {
        const isPart =
          id.startsWith("/") && /\.astro\?(.*&)?astro&/.test(id) && existsSync(id.replace(/\?.*/, ""));
        return isPart && typeof astroLoad === "function"
          ? astroLoad.call(this, `/@fs${id}`, options)
          : undefined;
      },
    },
  };
}
