import type { Command } from "commander";

export function askCommand(program: Command): void {
  program.command("ask").description("Answer rules and odds questions");
}
