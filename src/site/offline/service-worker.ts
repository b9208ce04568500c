import { copyFile, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "../../files/package-root.ts";
import type { IndexEntry } from "../../printables/printable.ts";

const LARGEST_FILE = 30_000_000;
const KEPT_DOWNLOADS = 40;
const EXTRAS = "sw-extras.js";

/** Pagefind writes ready-made search boxes, which the site does not use. */
async function dropUnusedSearchFiles(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (/^pagefind-.*(ui|highlight)\.(js|css)$/.test(name)) await rm(join(folder, name));
  }
}

/** Adds sw.js to a built site. It keeps all but the printables from the first visit, and a PDF once it is opened. */
export async function writeServiceWorker(
  folder: string,
  base: string,
  downloads: readonly IndexEntry[],
): Promise<void> {
  const { generateSW } = await import("workbox-build");
  await dropUnusedSearchFiles(join(folder, "pagefind"));
  await copyFile(join(packageRoot, "src/site/offline", EXTRAS), join(folder, EXTRAS));
  const previews = new Set(downloads.map(({ preview }) => `print/${preview}`));
  await generateSW({
    globDirectory: folder,
    globPatterns: ["**/*"],
    globIgnores: [EXTRAS, "**/*devanagari*"],
    manifestTransforms: [
      (entries) => ({
        manifest: entries
          .filter(({ url }) => !url.startsWith("print/") || previews.has(url))
          // Some hosts redirect index.html to its folder, and a page is only ever asked for by its folder.
          .map((entry) => ({
            ...entry,
            url: `${base}/${entry.url
              .split("/")
              .map(encodeURIComponent)
              .join("/")
              .replaceAll("%40", "@")
              .replace(/(^|\/)index\.html$/, "$1")}`,
          })),
      }),
    ],
    maximumFileSizeToCacheInBytes: LARGEST_FILE,
    dontCacheBustURLsMatching: /^assets\//,
    ignoreURLParametersMatching: [/./],
    swDest: join(folder, "sw.js"),
    importScripts: [EXTRAS],
    inlineWorkboxRuntime: true,
    sourcemap: false,
    mode: "production",
    babelPresetEnvTargets: ["chrome >= 100"],
    clientsClaim: true,
    cleanupOutdatedCaches: true,
    runtimeCaching: [
      {
        urlPattern: /\/print\/.*\.pdf$/,
        handler: "NetworkFirst",
        options: { cacheName: `deckpress-downloads${base}`, expiration: { maxEntries: KEPT_DOWNLOADS } },
      },
      {
        urlPattern: ({ request, url }) => request.mode === "navigate" && url.pathname.endsWith("/"),
        handler: "NetworkOnly",
        options: { precacheFallback: { fallbackURL: `${base}/404.html` } },
      },
    ],
  });
}
