import type { TableEvent } from "../../../../games/colors/events.ts";
import { costOf, obstacleFor, obstaclePrompt, omenPrompt } from "../../../../games/colors/prompts.ts";
import type { ColorsRules } from "../../../../games/colors/ruleset.ts";

export interface Prompt {
  readonly title: string;
  readonly text: string;
}

/** The idea for the story that an event offers, if any. */
export function promptFor(event: TableEvent, rules: ColorsRules): Prompt | undefined {
  if (event.kind === "challenge") {
    const { card, challenge } = event;
    const text = (card && obstaclePrompt(card, rules)) ?? obstacleFor(challenge.rating, challenge.action);
    return { title: "In the way, perhaps", text };
  }
  if (event.kind === "settled" && event.result === "mixed") {
    return { title: "The price, perhaps", text: costOf(event.pile, event.challenge, rules) };
  }
  const omen = event.kind === "turned" && event.effect === "omen" ? omenPrompt(event.card) : undefined;
  return omen ? { title: "An omen", text: omen } : undefined;
}
