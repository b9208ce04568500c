import type { Answerers } from "../questions.ts";
import { answerCheck } from "./questions/check.ts";
import { answerLadder, answerOddsTable, answerTarget } from "./questions/difficulty.ts";
import { answerImprove } from "./questions/improve.ts";
import {
  answerDamageOdds,
  answerImproveOdds,
  answerOdds,
  answerOpposedOdds,
  answerPlays,
  answerTotals,
} from "./questions/odds.ts";
import { answerOpposed } from "./questions/opposed.ts";

export const odeExactAnswers = {
  "ode.check": answerCheck,
  "ode.opposed": answerOpposed,
  "ode.improve": answerImprove,
  "ode.odds": answerOdds,
  "ode.totals": answerTotals,
  "ode.damageOdds": answerDamageOdds,
  "ode.opposedOdds": answerOpposedOdds,
  "ode.improveOdds": answerImproveOdds,
  "ode.plays": answerPlays,
  "ode.oddsTable": answerOddsTable,
  "ode.target": answerTarget,
  "ode.ladder": answerLadder,
} satisfies Answerers;
