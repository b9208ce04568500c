import type { Command } from "commander";

const EXAMPLES = `
Shows ./content, or the bundled games where there is none. /preview/ shows every card and printable.

Examples:
  deckpress dev
  deckpress dev --port 8080 --rules house-rules.yaml`;

export function devCommand(program: Command): void {
  program
    .command("dev")
    .description("Serve the site and update it as you edit")
    .option("--port <number>", "the port to serve on, or the next free one", "4321")
    .option("--rules <file>", "house rules, as YAML or JSON")
    .addHelpText("after", EXAMPLES)
    .action(async ({ port, rules }: { port: string; rules?: string }) => {
      const { serveLive } = await import("../site/dev/serve-live.ts");
      await serveLive({
        port,
        rulesFile: rules,
        onReady: (url) => process.stdout.write(`${url}\n`),
        say: (message) => process.stderr.write(`${message}\n`),
      });
    });
}
