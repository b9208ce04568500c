import { dirname, join } from "node:path";
import type { Plugin } from "./vite-plugin.ts";

const WORKER = /new Worker\(new URL\("(\.\/[\w-]+\.ts)", import\.meta\.url\)/g;
const PREACT = /\/node_modules\/preact\/(dist|hooks|jsx-runtime)\//;
const ENGINE_EXAMPLES = /\/src\/document\/engines\/(\w+)\/examples\.ts$/;
const OF_ONE_ENGINE = /\/src\/(games|document\/engines)\/\w+\//;
const ON_EVERY_PAGE = /\/src\/site\/(store\/visitor-rules|layout\/house-rules-notice)\.ts$/;

interface ModuleGraph {
  readonly getModuleInfo: (id: string) => { readonly importers: readonly string[] } | null;
}

function isPartOfExamples(id: string, { getModuleInfo }: ModuleGraph): boolean {
  const above = new Set([id]);
  for (const module of above)
    for (const importer of getModuleInfo(module)?.importers ?? []) above.add(importer);
  return [...above].some((module) => ENGINE_EXAMPLES.test(module));
}

/** Each file takes its modules' imports with it. Dozens of tiny files would gzip to a tenth more. */
function fileOf(id: string, graph: ModuleGraph): string | undefined {
  if (PREACT.test(id)) return "preact";
  // What belongs to no engine stays out of an engine's file, or the other engine's pages would load that too.
  // Rollup fills files in the order of their names, and the common one must come first.
  if (ON_EVERY_PAGE.test(id) || (!OF_ONE_ENGINE.test(id) && isPartOfExamples(id, graph))) return "common";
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
