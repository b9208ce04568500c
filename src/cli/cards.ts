import type { Command } from "commander";

export function cardsCommand(program: Command): void {
  program
    .command("cards")
    .description("Turn a spreadsheet into a deck")
    .argument("<file>")
    .option("--json", "print the list as it was read, and draw nothing")
    .action(async (file: string) => {
      const { loadCardList } = await import("../project/card-list/load.ts");
      const { formatProblem } = await import("../input/input-error.ts");
      const { total, cards, warnings } = await loadCardList(file);
      for (const warning of warnings) process.stderr.write(`Warning: ${formatProblem(warning)}\n`);
      process.stdout.write(`${JSON.stringify({ total, cards }, null, 2)}\n`);
    });
}
