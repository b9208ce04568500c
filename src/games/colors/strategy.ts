import type { Card } from "../../cards/card.ts";
import { needsName, roleOf } from "./card-role.ts";
import type { Move } from "./moves.ts";
import { ACTIONS, type Action } from "./ruleset.ts";
import { addToTally, outcomeOf, scoreCard, type CardStep } from "./score.ts";
import { playerUp, type Table } from "./table.ts";
import { contestOf, keepsPlay } from "./turns.ts";

export const STRATEGY = {
  name: "win-or-push",
  description:
    "A player who can make a total success with one card plays the weakest card that does. Otherwise they play a Draw card, failing that a card that lets them keep their play, and failing that the card worth most. Nobody passes while they hold a card, or plans for another player's hand.",
} as const;

/** Their proficiency, for its bonus. Failing that, the action of their highest card. */
function actionToName(table: Table): Action {
  const { proficiency, hand } = playerUp(table);
  if (proficiency) return proficiency;
  const roles = hand.map((card) => roleOf(card, table.rules)).sort((a, b) => b.value - a.value);
  return roles[0]?.action ?? ACTIONS[0];
}

/** What each card in the hand would score, in the order of the hand. */
export function scoreHand(table: Table): CardStep[] {
  const { challenge, tally } = contestOf(table);
  const { proficiency, hand } = playerUp(table);
  const names = actionToName(table);
  return hand.map((card) => scoreCard(challenge, tally, { card, proficiency, names }, table.rules));
}

/** Of two cards worth the same, the one that lifts a tie is the stronger. */
function strength({ points, matches }: CardStep): number {
  return 2 * points + (matches ? 1 : 0);
}

export function strongest(steps: readonly CardStep[]): CardStep | undefined {
  let best = steps[0];
  for (const step of steps) if (best && strength(step) > strength(best)) best = step;
  return best;
}

function weakest(steps: readonly CardStep[]): CardStep | undefined {
  return steps.toSorted((a, b) => strength(a) - strength(b))[0];
}

/** The cards that would end the turn at once, and so be judged as they are. */
export function finishers(table: Table, hand: readonly CardStep[]): CardStep[] {
  return table.phase === "turn" ? hand.filter(({ card }) => roleOf(card, table.rules).draws === 0) : [];
}

function chooseCard(table: Table, hand: readonly CardStep[]): Card | undefined {
  const { challenge, tally } = contestOf(table);
  const winners = finishers(table, hand).filter(
    (step) =>
      step.total >= challenge.rating && outcomeOf(addToTally(tally, step), challenge.rating) === "total",
  );
  if (winners.length > 0) return weakest(winners)?.card;
  if (table.deck.length > 0 || (table.rules.deckEnd === "reshuffle" && table.discards.length > 0)) {
    const free =
      hand.find(({ card }) => roleOf(card, table.rules).draws > 0) ??
      hand.find(({ card }) => table.phase === "turn" && keepsPlay(table, roleOf(card, table.rules)));
    if (free) return free.card;
  }
  return strongest(hand)?.card;
}

/** The move that `STRATEGY` makes during a challenge. Pass `hand` if it is scored already. */
export function chooseMove(table: Table, hand?: readonly CardStep[]): Move {
  if (table.phase === "naming") return { kind: "name", action: actionToName(table) };
  const steps = hand ?? scoreHand(table);
  const card = table.phase === "discarding" ? weakest(steps)?.card : chooseCard(table, steps);
  if (!card) return { kind: "pass" };
  if (table.phase === "discarding") return { kind: "discard", card };
  return {
    kind: "play",
    card,
    names: needsName(roleOf(card, table.rules)) ? actionToName(table) : undefined,
  };
}
