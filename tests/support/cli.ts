import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { packageRoot } from "../../src/files/package-root.ts";

export const DECKPRESS = join(packageRoot, "scripts/deckpress.js");

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  cwd?: string;
  input?: string;
}

/** The environment of a user's shell, without what the test runner and npm add to it. */
export function usersEnvironment(): NodeJS.ProcessEnv {
  const added =
    /^(NODE_ENV|MODE|DEV|PROD|SSR|BASE_URL|TEST|VITEST.*|npm_(package|lifecycle).*|npm_config_local_prefix)$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
}

export async function run(
  command: string,
  args: string[],
  { cwd = packageRoot, input = "" }: RunOptions = {},
): Promise<Run> {
  const child = spawn(command, args, { cwd, env: usersEnvironment() });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, stdout, stderr };
}

export function runDeckpress(args: string[], options?: RunOptions): Promise<Run> {
  return run(process.execPath, [DECKPRESS, ...args], options);
}

/** An empty folder that is removed when the tests end. */
export function scratchFolder(): string {
  return realpathSync(mkdtempSync(join(process.env["DECKPRESS_TEST_SCRATCH"]!, "test-")));
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function replaceIn(file: string, from: string | RegExp, to: string): void {
  const text = readFileSync(file, "utf8");
  if (text.replace(from, to) === text) throw new Error(`${file} does not hold ${from}`);
  writeFileSync(file, text.replace(from, to));
}
