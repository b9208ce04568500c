import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const INSTRUCTIONS = `The tests need Chromium, and none could be found or installed. Do one of these:
  - install Chromium or Chrome, so that it is on PATH
  - set DECKPRESS_CHROMIUM to the path of its program
  - run: npx playwright-core install --with-deps chromium`;

function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env["PATH"] ?? "").split(delimiter).filter(Boolean);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

function installed(): string | undefined {
  const named = process.env["DECKPRESS_CHROMIUM"];
  if (named && !existsSync(named))
    throw new Error(`DECKPRESS_CHROMIUM names ${named}, which does not exist.`);
  return named || (onPath(NAMES) ?? [chromium.executablePath()].find(existsSync));
}

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}

function installDebians(): void {
  if (process.getuid?.() !== 0 || !onPath(["apt-get"])) return;
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium");
}

function installPlaywrights(): void {
  const folder = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  run(process.execPath, join(folder, "cli.js"), "install", "chromium");
}

/** The path of a Chromium, which is installed first if there is none. */
export function findChromium(): string {
  let found = installed();
  for (const install of [installDebians, installPlaywrights]) {
    if (found) break;
    try {
      install();
    } catch {
      // The installer has said why, and the next may do better.
    }
    found = installed();
  }
  if (!found) throw new Error(INSTRUCTIONS);
  return found;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
}
