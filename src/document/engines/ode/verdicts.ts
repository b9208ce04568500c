import type { Step as OdeStep } from "../../../games/ode/steps.ts";
import { describeStep, type SideNames } from "../../../games/ode/wording/steps.ts";
import { figure } from "../../../games/ode/wording/words.ts";
import type { Labels } from "../../../games/ruleset.ts";
import { counted } from "../../../input/words.ts";
import type { Outcome, Step } from "../../tree.ts";
import { odeStep } from "./steps.ts";

const VERDICTS: readonly OdeStep["kind"][] = ["result", "opposedResult", "damage", "improvement", "setback"];

/** One side's sum. While its draw is unfinished, nothing is said of stopping. */
export function sumSteps(
  steps: readonly OdeStep[],
  labels: Labels,
  total: number | undefined,
  unfinished: boolean,
): Step[] {
  const lines = steps
    .filter(({ kind }) => !VERDICTS.includes(kind) && !(unfinished && kind === "stop"))
    .map((step) => odeStep(step, labels));
  return total === undefined
    ? lines
    : [...lines, { text: unfinished ? "Total so far" : "Total", amount: figure(total), sum: true }];
}

export function verdictWords(
  steps: readonly OdeStep[],
  labels: Labels,
  harms = false,
  names?: SideNames,
): string {
  return steps
    .filter(({ kind }) => VERDICTS.includes(kind) && (harms || kind !== "damage"))
    .map((step) => describeStep(step, labels, names))
    .join(" ");
}

export function checkOutcome(success: boolean, complications: number, detail: string): Outcome {
  const trouble = complications === 1 ? "a complication" : counted(complications, "complication");
  const headline = `${success ? "Success" : "Failure"}${complications > 0 ? `, with ${trouble}` : ""}`;
  return { headline, detail, tone: !success ? "bad" : complications > 0 ? "mixed" : "good" };
}

export function undecided(detail: string): Outcome {
  return { headline: "Turn a card, or stop?", detail, tone: "plain" };
}
