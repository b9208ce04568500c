import type { Answerers } from "../questions.ts";
import { answerChallenge } from "./questions/challenge.ts";
import { answerOdds } from "./questions/odds.ts";
import { answerScore } from "./questions/score.ts";

export const colorsExactAnswers = {
  "colors.challenge": answerChallenge,
  "colors.score": answerScore,
  "colors.odds": answerOdds,
} satisfies Answerers;
