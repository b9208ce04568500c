import { cardName } from "../../../cards/card.ts";
import { capitalised } from "../../../input/words.ts";
import type { Labels } from "../../ruleset.ts";
import type { TurnStep } from "../challenge.ts";
import type { CardStep, Verdict } from "../score.ts";
import { actionLabel } from "./actions.ts";

export type Step = TurnStep | CardStep | Verdict;

function turnedEffect(step: TurnStep, labels: Labels): string {
  switch (step.effect) {
    case "rating":
      return step.action
        ? `the challenge is ${actionLabel(step.action, labels)}, rated ${step.rating}.`
        : `${step.value} more, for a rating of ${step.rating}.`;
    case "adds":
      return `a colour change, so ${actionLabel(step.action, labels)} will match too. Turn again.`;
    case "wild":
      return "wild, so every action will match. Turn again.";
    case "no-number":
      return "no number. Turn again.";
    case "omen":
      return "an omen. Work its picture into the story, and turn again.";
  }
}

function cardWorth(
  { role, action, value, matches, doubled, points, bonus }: CardStep,
  labels: Labels,
): string {
  const label = action ? actionLabel(action, labels) : undefined;
  if (role === "wild") return "wild, so every action matches from now on. Worth 0";
  if (role === "change") return `a colour change${label ? `, so ${label} matches from now on` : ""}. Worth 0`;
  if (role === "block") return "a Block. Worth 0";
  if (role === "draw") return "a Draw card. Worth 0";
  if (doubled)
    return `${label} matches, so ${value} ${value === 0 ? "counts as" : "doubles to"} ${points - bonus}`;
  if (matches) return `${label} was added, so it can lift a tie but does not double. Worth ${value}`;
  return `${label ? `${label} does not match` : "it belongs to no action"}. Worth ${value}`;
}

/** What a played card did, to follow its name. */
export function cardEffect(step: CardStep, labels: Labels): string {
  const bonus = step.bonus > 0 ? `, and +${step.bonus} for proficiency makes ${step.points}` : "";
  return `${cardWorth(step, labels)}${bonus}.`;
}

function describeVerdict({ total, rating, outcome, empty, liftedBy }: Verdict): string {
  if (empty) return "No card has been played, so the pile is short.";
  if (outcome === "short") return `${total} is ${rating - total} short of ${rating}.`;
  if (outcome === "mixed") return `${total} ties the rating with no matching number card: a mixed success.`;
  return liftedBy
    ? `${total} ties the rating, and a matching card (${cardName(liftedBy)}) lifts the tie: a total success.`
    : `${total} beats ${rating}: a total success.`;
}

export function describeStep(step: Step, labels: Labels): string {
  if (step.kind === "verdict") return describeVerdict(step);
  const effect = step.kind === "turned" ? turnedEffect(step, labels) : cardEffect(step, labels);
  return `${capitalised(cardName(step.card))}: ${effect}`;
}
