import type { Answerers } from "../questions.ts";
import { colorsExactAnswers } from "./exact-answers.ts";
import { answerLadder, answerParty, answerTarget } from "./questions/party.ts";

export const colorsAnswers = {
  ...colorsExactAnswers,
  "colors.party": answerParty,
  "colors.target": answerTarget,
  "colors.ladder": answerLadder,
} satisfies Answerers;
