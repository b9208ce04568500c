// Makes a fresh or newly pulled checkout ready to run. It uses Node alone, since nothing may be installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

function lockedPackages(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

function installedVersion(folder) {
  const manifest = join(root, folder, "package.json");
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).version : undefined;
}

function isInstalled() {
  const needed = Object.entries(lockedPackages(join(root, "package-lock.json"))).filter(
    ([folder, { optional }]) => folder !== "" && !optional,
  );
  return needed.every(([folder, { version }]) => installedVersion(folder) === version);
}

function run(command, args, options) {
  // Results go to standard output, so set-up speaks on standard error.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

if (isInstalled()) {
  run(process.execPath, ["scripts/compile.js"]);
} else {
  console.error("Installing dependencies…");
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], { shell: process.platform === "win32" });
  if (!existsSync(join(root, "lib"))) run(process.execPath, ["scripts/compile.js", "--types"]);
}
