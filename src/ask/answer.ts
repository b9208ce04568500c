import { colorsAnswers } from "../games/colors/answers.ts";
import { odeAnswers } from "../games/ode/answers.ts";
import type { OnProgress } from "../odds/progress.ts";
import { deckAnswers } from "./deck/answers.ts";
import type { Answer, Answerer, Kind, ValidQuestion } from "./kinds.ts";

export const ANSWERERS = { ...odeAnswers, ...colorsAnswers, ...deckAnswers };

export function answer<K extends Kind>(
  question: ValidQuestion<K> & { readonly ask: K },
  onProgress?: OnProgress,
): Answer<K> {
  return (ANSWERERS[question.ask] as unknown as Answerer<K>)(question, onProgress);
}
