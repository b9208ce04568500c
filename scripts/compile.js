// Compiles src/ into lib/. With --types, also writes the library's declarations.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const withTypes = process.argv.includes("--types");

if (withTypes) rmSync(`${root}lib`, { recursive: true, force: true });

await build({
  absWorkingDir: root,
  entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
  outdir: "lib",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  packages: "external",
  // The same code as one file, which loads five times as fast as its many.
  alias: { "pdf-lib": "pdf-lib/dist/pdf-lib.esm.min.js" },
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
});

if (withTypes) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options =
    "--declaration --emitDeclarationOnly --noCheck --strict --skipLibCheck --allowImportingTsExtensions";
  const target =
    "--target ES2023 --module ESNext --moduleResolution Bundler --rootDir src --outDir lib/types";
  execFileSync(process.execPath, [tsc, "src/index.ts", ...`${options} ${target}`.split(" ")], {
    cwd: root,
    stdio: "inherit",
  });
}
