import type { OnProgress } from "../odds/progress.ts";
import { answer } from "./answer.ts";
import { checkQuestion, type RulesByEngine } from "./check-question.ts";
import type { Answer, Kind, Question } from "./kinds.ts";

export interface AskOptions {
  /** House rules by engine, such as `{ ode: { jokers: true } }`. A question's own `rules` override them. */
  readonly rules?: RulesByEngine;
  /** Called now and then during long work. */
  readonly onProgress?: OnProgress;
}

/** Answers a question of any kind. It is checked first, and an impossible one throws an `InputError`. */
export function ask<K extends Kind>(
  question: Question<K> & { readonly ask: K },
  options: AskOptions = {},
): Answer<K> {
  return answer(checkQuestion(question, options.rules), options.onProgress) as Answer<K>;
}
