import type { Side } from "../../../../games/ode/attempt.ts";
import {
  AVERAGE_SCORE,
  BASIC_TARGET,
  MODIFIER_ADVICE,
  SKILL_BONUS,
  USUAL_CAP,
} from "../../../../games/ode/figures.ts";
import { LIMITS } from "../../../../games/ode/limits.ts";
import type { OdeRules } from "../../../../games/ode/ruleset.ts";
import { flag, range, type ValuesOf } from "../controls.ts";
import { studyFor } from "../study.ts";

export const odeStudy = studyFor<OdeRules>();

export const SIDE_CONTROLS = {
  value: range("Attribute", 1, USUAL_CAP, AVERAGE_SCORE, { typedMax: LIMITS.score }),
  modifier: range("Modifier", -2 * MODIFIER_ADVICE, 2 * MODIFIER_ADVICE, 0),
  skill: flag(`A skill applies (+${SKILL_BONUS})`, true),
};

export const TARGET_CONTROL = range("Target", 1, 35, BASIC_TARGET, { typedMax: LIMITS.target });

/** The four suits are alike, so with no cards in view any attribute stands for all. */
export function sideOf({ value, skill, modifier }: ValuesOf<typeof SIDE_CONTROLS>): Side {
  return { attribute: "fighting", value, skill, modifier };
}
