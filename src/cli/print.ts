import type { Command } from "commander";

export function printCommand(program: Command): void {
  program.command("print").description("Make the printables alone");
}
