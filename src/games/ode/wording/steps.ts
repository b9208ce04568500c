import { shortPlayingName } from "../../../cards/playing-card.ts";
import { counted } from "../../../input/words.ts";
import type { Labels } from "../../ruleset.ts";
import { JOKER_MARGIN, MODIFIER_ADVICE } from "../figures.ts";
import type { Role, Step } from "../steps.ts";
import { figure, nameOf, suitNameOf } from "./words.ts";

type StepOf<Kind extends Step["kind"]> = Step & { kind: Kind };

/** What to call the two sides of an opposed check. */
export type SideNames = Readonly<Record<Role, string>>;

const ROLES: SideNames = { actor: "the actor", opponent: "the opponent" };

function describeCard({ card, from, points, total }: StepOf<"card">): string {
  const adds = points === 0 ? "adds nothing" : `adds ${points}`;
  return `${shortPlayingName(card)} is ${from} and ${adds}: ${figure(total)}.`;
}

function describeResult({ total, target, margin, success, joker }: StepOf<"result">): string {
  if (joker) return `Whatever the target, a joker is a success by ${margin}.`;
  const comparison = `${figure(total)} against a target of ${figure(target)}`;
  if (margin === 0) return `${comparison}: level, which is a ${success ? "success" : "failure"}.`;
  return `${comparison}: ${success ? "a success" : "a failure"} by ${Math.abs(margin)}.`;
}

function describeOpposed(
  { totals, jokers, margin, success }: StepOf<"opposedResult">,
  names: SideNames,
): string {
  const comparison = [
    `${figure(totals.actor)} against ${figure(totals.opponent)}`,
    "A joker settles it",
    "A joker on each side",
  ][jokers.length];
  if (margin === 0) return `${comparison}: a tie, so ${names.actor} ${success ? "succeeds" : "fails"}.`;
  return `${comparison}: ${success ? names.actor : names.opponent} wins by ${Math.abs(margin)}.`;
}

function describeImprovement(
  { attribute, total, before, after }: StepOf<"improvement">,
  labels: Labels,
): string {
  const name = nameOf(attribute, labels);
  if (after > before) return `${total} beats ${before}, so ${name} rises to ${after}.`;
  if (total > before) return `${total} beats ${before}, but ${name} is already as high as it may go.`;
  return `${total} does not beat ${before}, so ${name} stays as it is.`;
}

function describeSetback({ ace, attribute, before, after }: StepOf<"setback">, labels: Labels): string {
  const effect = after < before ? `falls to ${after}` : `cannot fall below ${before}`;
  return `${shortPlayingName(ace)} is a setback: ${nameOf(attribute, labels)} ${effect}.`;
}

/** One sentence, which fits whoever made the check. */
export function describeStep(step: Step, labels: Labels, names: SideNames = ROLES): string {
  switch (step.kind) {
    case "attribute":
      return `${nameOf(step.attribute, labels)} is ${step.points}.`;
    case "skill":
      return `A skill adds ${step.points}: ${figure(step.total)}.`;
    case "modifier":
      return `Circumstances ${step.points < 0 ? "take away" : "add"} ${Math.abs(step.points)}: ${figure(step.total)}.`;
    case "largeModifier":
      return `That is a large modifier: most stay within ±${MODIFIER_ADVICE}.`;
    case "card":
      return describeCard(step);
    case "joker":
      return `A joker is ${step.from}: it is worth a margin of ${JOKER_MARGIN}, and then leaves the game.`;
    case "noCard":
      return "There is no card to be had, so the card counts as 0.";
    case "unconscious":
      return "Someone who is down defends with a total of 0.";
    case "complication":
      return `${shortPlayingName(step.ace)} is an ace and no trump: a complication.`;
    case "aceSpared":
      return `${shortPlayingName(step.ace)} shares the trump suit’s colour, so the skill prevents a complication.`;
    case "faceDraw":
      return `${shortPlayingName(step.face)} is a face card: draw up to ${counted(step.count, "card")}.`;
    case "trump":
      return step.again
        ? "Another trump, so one more card may be turned."
        : `On ${nameOf(step.attribute, labels)}, ${suitNameOf(step.attribute)} are trumps, so the next card may be turned.`;
    case "stop":
      return step.reason === "choice"
        ? "The trump draw stops here, by choice."
        : "There is no card left to turn.";
    case "result":
      return describeResult(step);
    case "opposedResult":
      return describeOpposed(step, names);
    case "damage":
      return step.by === "actor"
        ? `As a harmful action, a margin of ${step.margin} does ${step.damage} damage.`
        : `Hitting back, ${names.opponent} does ${step.damage} damage.`;
    case "improvement":
      return describeImprovement(step, labels);
    case "setback":
      return describeSetback(step, labels);
  }
}
