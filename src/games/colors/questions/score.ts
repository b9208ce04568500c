import type { Asked } from "../../questions.ts";
import { setChallenge } from "../challenge.ts";
import type { Action, ColorsRules } from "../ruleset.ts";
import { scorePile, type PileCard, type Score } from "../score.ts";

export interface ScoreQuestion extends Asked<"colors.score", ColorsRules> {
  readonly rating: number;
  readonly action: Action;
  readonly matching?: readonly Action[];
  readonly pile: readonly PileCard[];
}

export function answerScore({ rating, action, matching, pile, rules }: ScoreQuestion): Score {
  return scorePile(setChallenge(rating, action, matching), pile, rules);
}
