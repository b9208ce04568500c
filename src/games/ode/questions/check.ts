import type { PlayingCard } from "../../../cards/playing-card.ts";
import type { Asked } from "../../questions.ts";
import { complicationsOf, drawsFor, scoreOf, shownCards } from "../attempt.ts";
import { againstTarget, damageSteps, resultStep, type Outcome } from "../outcome.ts";
import type { OdeRules } from "../ruleset.ts";
import type { Step } from "../steps.ts";
import { carryOut, type CarriedOut, type Plan } from "../trump-draw.ts";

export interface CheckQuestion extends Asked<"ode.check", OdeRules>, Plan {
  readonly deck: readonly PlayingCard[];
  readonly target: number;
}

export interface SideAnswer {
  readonly total: number;
  readonly joker: boolean;
  readonly turned: readonly PlayingCard[];
  readonly complications: number;
  readonly mayDraw: number;
  /** A higher `stopAfter` would turn another card. */
  readonly mayTurn: boolean;
}

export interface CheckAnswer extends SideAnswer, Outcome {
  readonly steps: readonly Step[];
}

export function sideAnswer({ attempt, stopped }: CarriedOut, rules: OdeRules): SideAnswer {
  return {
    ...scoreOf(attempt, rules),
    turned: attempt.turned,
    complications: complicationsOf(attempt),
    mayDraw: drawsFor(shownCards(attempt)),
    mayTurn: stopped,
  };
}

export function answerCheck(question: CheckQuestion): CheckAnswer {
  const { deck, target, rules } = question;
  const done = carryOut(question, deck, rules);
  const side = sideAnswer(done, rules);
  const outcome = againstTarget(side, target, rules);
  const result = resultStep(side, target, outcome);
  return {
    ...side,
    total: result.total,
    ...outcome,
    steps: [...done.steps, result, ...damageSteps(outcome)],
  };
}
