import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { serveFolder } from "../../src/site/server/static-server.ts";
import { findChromium } from "./chromium.ts";
import { run } from "./cli.ts";

async function node(...args: string[]): Promise<void> {
  const { status, stdout, stderr } = await run(process.execPath, args);
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stdout}${stderr}`);
}

/** Builds the bundled games once and serves them. DECKPRESS_TEST_SITE names a build to use instead. */
export default async function setUp(): Promise<() => Promise<void>> {
  process.env["DECKPRESS_CHROMIUM"] = findChromium();
  const scratch = mkdtempSync(join(tmpdir(), "deckpress-tests-"));
  process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
  const built = process.env["DECKPRESS_TEST_SITE"];
  const site = resolve(built || join(scratch, "site"));
  await node("scripts/compile.js");
  if (!built) await node("scripts/deckpress.js", "build", "--out", site);
  const server = await serveFolder(site);
  Object.assign(process.env, {
    DECKPRESS_TEST_SCRATCH: scratch,
    DECKPRESS_TEST_SITE: site,
    DECKPRESS_TEST_URL: server.url,
  });
  return server.close;
}
