import type { Command } from "commander";

export function cardsCommand(program: Command): void {
  program.command("cards").description("Turn a spreadsheet into a deck");
}
