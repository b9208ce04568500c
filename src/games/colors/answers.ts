import type { Answerers } from "../questions.ts";
import { answerChallenge } from "./questions/challenge.ts";
import { answerOdds } from "./questions/odds.ts";
import { answerLadder, answerParty, answerTarget } from "./questions/party.ts";
import { answerScore } from "./questions/score.ts";

export const colorsAnswers = {
  "colors.challenge": answerChallenge,
  "colors.score": answerScore,
  "colors.odds": answerOdds,
  "colors.party": answerParty,
  "colors.target": answerTarget,
  "colors.ladder": answerLadder,
} satisfies Answerers;
