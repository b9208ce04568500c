import { describeStep, type Step as ColorsStep } from "../../../games/colors/wording/steps.ts";
import type { Labels } from "../../../games/ruleset.ts";
import { signed } from "../../text.ts";
import type { Step } from "../../tree.ts";
import { anyCardView } from "../any-card-view.ts";

/** A step of the engine's as a line of a sum. */
export function colorsStep(step: ColorsStep, labels: Labels): Step {
  const text = describeStep(step, labels);
  if (step.kind === "verdict") return { text };
  const points = step.kind === "card" ? step.points : step.effect === "rating" ? step.value : undefined;
  return { text, card: anyCardView(step.card), amount: points === undefined ? undefined : signed(points) };
}
