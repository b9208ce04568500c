import type { Command } from "commander";

export function devCommand(program: Command): void {
  program.command("dev").description("Serve the site and rebuild it as you edit");
}
