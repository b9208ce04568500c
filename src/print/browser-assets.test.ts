import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../tests/support/chromium.ts";
import { serveFolder } from "../site/server/static-server.ts";
import { WASM_ASSETS } from "./assets.ts";
import { BUNDLED_FONTS } from "./bundled-fonts.ts";
import { specimenPdf } from "./fixtures/specimen.ts";
import { loadAsset } from "./node-assets.ts";
import { openPress } from "./press.ts";

test("a browser can load every file that Node can", () => {
  const source = readFileSync(join(import.meta.dirname, "browser-assets.ts"), "utf8");
  const imported = [...source.matchAll(/from "(.+)\?url"/g)].map((match) => match[1]);
  expect(imported.sort()).toEqual(
    [...Object.values(WASM_ASSETS), ...BUNDLED_FONTS.map((font) => font.asset)].sort(),
  );
});

test("a worker in Chromium writes the same bytes as Node", async () => {
  const outDir = mkdtempSync(join(tmpdir(), "deckpress-worker-"));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const rollupOptions = {
    input: join(import.meta.dirname, "fixtures/worker.ts"),
    output: { entryFileNames: "worker.js" },
  };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: { outDir, rollupOptions, modulePreload: false, reportCompressedSize: false },
  });
  writeFileSync(join(outDir, "index.html"), "<!doctype html><title>Worker</title>");
  const server = await serveFolder(outDir, { port: 0 });
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.url);
  const answer = await page.evaluate(
    () =>
      new Promise<number[] | string>((resolve) => {
        const worker = new Worker("/worker.js", { type: "module" });
        worker.onmessage = (event) => resolve(event.data);
        worker.onerror = (event) => resolve(`The worker failed: ${event.message}`);
      }),
  );
  if (typeof answer === "string") throw new Error(answer);
  expect(Buffer.from(answer).equals(await specimenPdf(await openPress(loadAsset)))).toBe(true);
});
