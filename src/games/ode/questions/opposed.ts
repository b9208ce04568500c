import type { PlayingCard } from "../../../cards/playing-card.ts";
import type { Asked } from "../../questions.ts";
import {
  againstOpponent,
  damageBack,
  damageBackSteps,
  damageSteps,
  opposedResultStep,
  type Outcome,
} from "../outcome.ts";
import type { OdeRules } from "../ruleset.ts";
import type { Step } from "../steps.ts";
import { carryOut, type Plan } from "../trump-draw.ts";
import { sideAnswer, type SideAnswer } from "./check.ts";

export interface OpposedQuestion extends Asked<"ode.opposed", OdeRules> {
  readonly actor: Plan;
  readonly opponent: Plan;
  /** The cards in the order that they are turned: the actor's, then the opponent's. */
  readonly deck: readonly PlayingCard[];
  /** The opponent is trying to hurt the actor, so the steps tell of any damage that they do. */
  readonly hitBack?: boolean;
}

export interface OpposedAnswer extends Outcome {
  /** What the opponent does to the actor, if they were trying to. */
  readonly damageBack: number;
  readonly actor: SideAnswer;
  readonly opponent: SideAnswer;
  readonly steps: readonly Step[];
}

export function answerOpposed(question: OpposedQuestion): OpposedAnswer {
  const { actor, opponent, deck, hitBack = false, rules } = question;
  const first = carryOut(actor, deck, rules);
  const second = carryOut(opponent, deck.slice(first.attempt.turned.length), rules);
  const sides = { actor: sideAnswer(first, rules), opponent: sideAnswer(second, rules) };
  const outcome = againstOpponent(sides.actor, sides.opponent, rules);
  const steps = [
    ...first.steps.map((step): Step => ({ ...step, side: "actor" })),
    ...second.steps.map((step): Step => ({ ...step, side: "opponent" })),
    opposedResultStep(sides, outcome),
    ...damageSteps(outcome),
    ...(hitBack ? damageBackSteps(outcome) : []),
  ];
  return { ...outcome, damageBack: damageBack(outcome), ...sides, steps };
}
