import { dirname, join } from "node:path";
import type { Plugin } from "./vite-plugin.ts";

const WORKER = /new Worker\(new URL\("(\.\/[\w-]+\.ts)", import\.meta\.url\)/g;
const PREACT = /\/node_modules\/preact\/(dist|hooks|jsx-runtime)\//;
const ENGINE_EXAMPLES = /\/src\/document\/engines\/(\w+)\/examples\.ts$/;
/** What every rules page needs, whatever its engine. Left out here, it would go into one engine's file. */
const COMMON = new RegExp(
  `/src/(${[
    "input/words",
    "cards/(random|without)",
    "odds/(estimate|fraction|percent)",
    "ask/kinds",
    "document/(text|whole-numbers|charts/chart|questions/figures)",
    "document/(components/conditions|examples/supply|engines/playing-card-view)",
    "site/(store/visitor-rules|layout/house-rules-notice)",
  ].join("|")})\\.ts$`,
);

/** Each file takes its modules' imports with it. Dozens of tiny files would gzip to a tenth more. */
function fileOf(id: string): string | undefined {
  if (PREACT.test(id)) return "preact";
  // Rollup fills files in the order of their names, and the common one must come first.
  if (COMMON.test(id)) return "common";
  const engine = ENGINE_EXAMPLES.exec(id)?.[1];
  return engine && `examples-${engine}`;
}

/**
 * Keeps a page's script light. Vite bundles each worker by itself, so a page and its worker would each load a copy
 * of an engine. Here workers are part of the pages' bundle, and share its files.
 */
export function scriptBundle(): Plugin {
  return {
    name: "deckpress:script-bundle",
    apply: "build",
    enforce: "pre",
    config: (_, { isSsrBuild }) => ({
      // Preloading goes through `document`, which a worker lacks.
      build: { modulePreload: false, rollupOptions: isSsrBuild ? {} : { output: { manualChunks: fileOf } } },
    }),
    transform(code, id, options) {
      if (options?.ssr || id.includes("/node_modules/") || !code.includes("new Worker(")) return undefined;
      return code.replace(WORKER, (_, file: string) => {
        const chunk = this.emitFile({ type: "chunk", id: join(dirname(id), file) });
        return `new Worker(import.meta.ROLLUP_FILE_URL_${chunk}`;
      });
    },
  };
}
