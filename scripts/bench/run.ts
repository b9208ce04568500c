// npm run bench [-- NAME… --OPTION…]: the named benchmarks or all of them, each in its own process, one at a time.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { choicesHint } from "../../src/input/choices.ts";

const ENDING = ".bench.ts";
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(ENDING))
  .map((file) => file.slice(0, -ENDING.length));

const words = process.argv.slice(2);
const firstOption = words.findIndex((word) => word.startsWith("-"));
const names = firstOption < 0 ? words : words.slice(0, firstOption);
const options = words.slice(names.length);

const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". ${choicesHint(unknown, known)}`);
  process.exit(1);
}

console.log(
  `${cpus()[0]?.model ?? "Unknown processor"}, ${availableParallelism()} cores, Node ${process.versions.node}`,
);
for (const name of names.length > 0 ? names : known) {
  const script = join(import.meta.dirname, name + ENDING);
  const { status } = spawnSync(process.execPath, ["--import", "tsx", script, ...options], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
