import type { Answerers } from "../questions.ts";
import { answerCheck } from "./questions/check.ts";
import { answerImprove } from "./questions/improve.ts";
import { answerOpposed } from "./questions/opposed.ts";

export const odeAnswers = {
  "ode.check": answerCheck,
  "ode.opposed": answerOpposed,
  "ode.improve": answerImprove,
} satisfies Answerers;
