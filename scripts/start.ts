// npm start [-- BUILD OPTIONS]: builds everything, then serves it. PORT chooses the port.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { packageRoot } from "../src/files/package-root.ts";
import { serveFolder } from "../src/site/server/static-server.ts";

const USUAL_PORT = 4321;
const HIGHEST_PORT = 65_535;

const port = Number(process.env["PORT"] || USUAL_PORT);
if (!Number.isInteger(port) || port < 0 || port > HIGHEST_PORT) {
  console.error(`PORT: "${process.env["PORT"]}" is not a port.\nUse a whole number up to ${HIGHEST_PORT}.`);
  process.exit(1);
}

const args = process.argv.slice(2);
const { values } = parseArgs({
  args,
  strict: false,
  options: {
    out: { type: "string", default: "dist" },
    base: { type: "string", default: "" },
    help: { type: "boolean", short: "h" },
  },
});

if (!values.help) console.error("Building the site and every printable…");
const { status } = spawnSync(
  process.execPath,
  [join(packageRoot, "scripts/deckpress.js"), "build", ...args],
  { stdio: "inherit" },
);
if (status !== 0 || values.help) process.exit(status ?? 1);

const { url } = await serveFolder(String(values.out), {
  port,
  base: String(values.base).replace(/^\/*/, "/"),
});
console.log(`The site is at ${url}`);
console.error("Press Ctrl+C to stop.");
