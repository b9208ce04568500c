import type { Card } from "../../cards/card.ts";
import { seedRandom, shuffled, type Seed } from "../../cards/random.ts";
import { roleOf } from "./card-role.ts";
import { deckCards } from "./decks.ts";
import type { Action, ColorsRules } from "./ruleset.ts";

/** Only the proficiency bears on the rules. The rest is for the story. */
export interface Character {
  readonly name: string;
  readonly proficiency?: Action;
  /** Who they are, in a line. */
  readonly concept: string;
  readonly wants: string;
  readonly carries: string;
  readonly notes?: string;
}

/** Leaves the choice to the deck: cards are turned until one belongs to an action. */
export function dealProficiency(seed: Seed, rules: ColorsRules): { turned: Card[]; action: Action } {
  const cards = shuffled(deckCards(rules.deck), seedRandom(seed));
  const turned = cards.slice(0, cards.findIndex((card) => roleOf(card, rules).action) + 1);
  return { turned, action: roleOf(turned.at(-1) as Card, rules).action as Action };
}
