import { shortPlayingName } from "../../../cards/playing-card.ts";
import type { Step as OdeStep } from "../../../games/ode/steps.ts";
import { describeStep, type SideNames } from "../../../games/ode/wording/steps.ts";
import { figure, nameOf } from "../../../games/ode/wording/words.ts";
import type { Labels } from "../../../games/ruleset.ts";
import { signed } from "../../text.ts";
import type { Step } from "../../tree.ts";
import { playingCardView } from "../playing-card-view.ts";

/** A step of the engine's as a line of a sum. */
export function odeStep(step: OdeStep, labels: Labels, names?: SideNames): Step {
  switch (step.kind) {
    case "attribute":
      return { text: nameOf(step.attribute, labels), amount: figure(step.points) };
    case "skill":
      return { text: "Skill", amount: signed(step.points) };
    case "modifier":
      return { text: "Modifier", amount: signed(step.points) };
    case "card": {
      const text = `${shortPlayingName(step.card)} ${step.from}${step.trump ? ", a trump" : ""}`;
      return { text, card: playingCardView(step.card), amount: signed(step.points) };
    }
    default:
      return { text: describeStep(step, labels, names) };
  }
}
