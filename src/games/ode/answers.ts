import type { Answerers } from "../questions.ts";
import { odeExactAnswers } from "./exact-answers.ts";
import { simulateFight } from "./simulation/fight.ts";
import { simulateLongRun } from "./simulation/long-run.ts";

export const odeAnswers = {
  ...odeExactAnswers,
  "ode.longRun": simulateLongRun,
  "ode.fight": simulateFight,
} satisfies Answerers;
