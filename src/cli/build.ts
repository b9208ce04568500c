import type { Command } from "commander";
import { listOf } from "../input/choices.ts";
import { formatProblem } from "../input/input-error.ts";
import { startProgress } from "./progress.ts";

const EXAMPLES = `
Builds ./content, or the bundled games where there is none.

Examples:
  deckpress build
  deckpress build --out site --base /my-game   for https://example.org/my-game/
  deckpress build --rules house-rules.yaml`;

export function buildCommand(program: Command): void {
  program
    .command("build")
    .description("Build the site and every printable")
    .option("--out <folder>", "where to put it", "dist")
    .option("--base <path>", "the path that the site will be published at", "/")
    .option("--rules <file>", "house rules, as YAML or JSON")
    .addHelpText("after", EXAMPLES)
    .action(async ({ out, base, rules }: { out: string; base: string; rules?: string }) => {
      const { buildSite } = await import("../site/build/build-site.ts");
      const progress = startProgress();
      const { project, printFiles } = await buildSite({
        out,
        base,
        rulesFile: rules,
        onProgress: progress.update,
        warn(problem) {
          progress.stop();
          process.stderr.write(`Warning: ${formatProblem(problem)}\n`);
        },
      }).finally(progress.stop);
      const titles = listOf(project.games.map(({ game }) => game.title));
      process.stderr.write(`Built ${titles} in ${out}, with ${printFiles} files to print.\n`);
    });
}
