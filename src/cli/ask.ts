import type { Command } from "commander";

const EXAMPLES = `
Examples:
  $ deckpress ask questions.json
  $ deckpress ask questions.json --rules house-rules.yaml
  $ echo '{"ask":"ode.odds","attribute":"ego","value":5,"target":12,"from":"hand"}' | deckpress ask -
  $ echo '{"ask":"colors.target","players":3,"chance":0.6}' | deckpress ask -
  $ echo '{"ask":"deck.count","cards":{"ace":4,"other":48},"draw":5,"want":{"ace":{"min":1}}}' | deckpress ask -

One question gives one answer, and a list gives a list. Every kind of question is in docs/questions.md.`;

export function askCommand(program: Command): void {
  program
    .command("ask")
    .description("Answer rules and odds questions")
    .argument("<file>", "a JSON file with one question or a list of them, or - for standard input")
    .option("--rules <file>", "house rules by engine, as YAML or JSON; a question's own rules override them")
    .addHelpText("after", EXAMPLES)
    .action(async (file: string, options: { rules?: string }) => {
      const { answerFile } = await import("./answer-file.ts");
      await answerFile(file, options.rules);
    });
}
