import { answer } from "../ask/answer.ts";
import { checkQuestion, type RulesByEngine } from "../ask/check-question.ts";
import type { ValidQuestion } from "../ask/kinds.ts";
import { inputName, readInputText } from "../files/read-input.ts";
import { at, InputError, isInputError, type Problem } from "../input/input-error.ts";
import { parseJson } from "../input/json-text.ts";
import { startProgress } from "./progress.ts";

const MOST_PROBLEMS = 20;

async function readHouseRules(path: string | undefined): Promise<RulesByEngine> {
  if (path === undefined) return {};
  const { readRulesFile } = await import("../project/rules-file.ts");
  return (await readRulesFile(path)).switches;
}

function placeOf(name: string, index: number): string {
  return `${name}, question ${index + 1}`;
}

/** Checks them all before any is answered, so that a slip at the end does not wait for long work. */
function checkAll(given: readonly unknown[], rules: RulesByEngine, name: string): ValidQuestion[] {
  const questions: ValidQuestion[] = [];
  let problems: readonly Problem[] = [];
  for (const [index, value] of given.entries()) {
    try {
      questions.push(checkQuestion(value, rules));
    } catch (error) {
      if (!isInputError(error)) throw error;
      problems = problems.concat(error.within(placeOf(name, index)).problems);
      if (problems.length <= MOST_PROBLEMS) continue;
      const more = { place: name, message: `there are more faults after these ${MOST_PROBLEMS}.` };
      throw new InputError([...problems.slice(0, MOST_PROBLEMS), more]);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return questions;
}

/** Prints the answers to a file of questions, in the shape that it has: one, or a list. */
export async function answerFile(path: string, rulesPath: string | undefined): Promise<void> {
  if (path === "-" && rulesPath === "-") {
    const message = "standard input cannot hold both the questions and the rules.";
    throw new InputError({ place: "--rules", message, hint: "Put one of them in a file." });
  }
  const name = inputName(path);
  const rules = await readHouseRules(rulesPath);
  const given = parseJson(await readInputText(path), name);
  const questions = checkAll(Array.isArray(given) ? given : [given], rules, name);
  const progress = startProgress();
  let answers: object[];
  try {
    answers = questions.map((question, index) => {
      const doing = `Question ${index + 1} of ${questions.length}`;
      progress.update(doing);
      return at(placeOf(name, index), () =>
        answer(question, (done, total) => progress.update(doing, done, total)),
      );
    });
  } finally {
    progress.stop();
  }
  process.stdout.write(`${JSON.stringify(Array.isArray(given) ? answers : answers[0], null, 2)}\n`);
}
