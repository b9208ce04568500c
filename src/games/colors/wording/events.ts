import { cardName } from "../../../cards/card.ts";
import { listOf } from "../../../input/choices.ts";
import { capitalised } from "../../../input/words.ts";
import type { Labels } from "../../ruleset.ts";
import type { Challenge } from "../challenge.ts";
import type { EndReason, FailureReason, TableEvent } from "../events.ts";
import type { Table } from "../table.ts";
import { actionLabel } from "./actions.ts";
import { cardCount } from "./phrases.ts";
import { cardEffect, describeStep } from "./steps.ts";

const FAILURES: Readonly<Record<FailureReason, string>> = {
  "no-plays": "Nobody has a play left: the challenge is lost.",
  "all-passed": "Everyone has passed: the challenge is lost.",
  "gave-up": "The group gives up: the challenge is lost.",
};

const ENDINGS: Readonly<Record<EndReason, string>> = {
  "deck-empty": "The deck has run out, and the session is over.",
  "no-number": "No number card is left to turn, and the session is over.",
  stopped: "The story stops here, and the session is over.",
};

function describeChallenge({ rating, action, matching }: Challenge, labels: Labels): string {
  const added = matching.filter((other) => other !== action).map((other) => actionLabel(other, labels));
  const also = added.length > 0 ? ` ${listOf(added)} ${added.length > 1 ? "match" : "matches"} too.` : "";
  return `The challenge is ${actionLabel(action, labels)} ${rating}.${also}`;
}

/** Fit for the whole table to read: it never names a card that went into a hand. */
export function describeEvent(
  event: TableEvent,
  { players }: Pick<Table, "players">,
  labels: Labels,
): string {
  const who = (seat: number): string => players[seat]?.name || `Player ${seat + 1}`;
  switch (event.kind) {
    case "turned":
    case "verdict":
      return describeStep(event, labels);
    case "name-wanted":
      return `${capitalised(cardName(event.card))} is turned. Name the action that it adds.`;
    case "challenge": {
      const narrator = event.narrator === null ? "The GM" : who(event.narrator);
      return `${describeChallenge(event.challenge, labels)} ${narrator} says what is in the way.`;
    }
    case "turn-opened":
      return `${who(event.player)} is up${event.cards.length > 0 ? `, and takes ${cardCount(event.cards.length)}` : ""}.`;
    case "played":
      return `${who(event.player)} plays ${cardName(event.step.card)}: ${cardEffect(event.step, labels)}`;
    case "drew":
      return `${who(event.player)} ${event.cards.length > 0 ? `takes ${cardCount(event.cards.length)}` : "finds no card to take"}.`;
    case "discarded":
      return `${who(event.player)} discards ${cardName(event.card)}.`;
    case "passed":
      return `${who(event.player)} passes${event.card ? `, and discards ${cardName(event.card)}` : ""}.`;
    case "play-kept":
      return event.reason === "block"
        ? `A Block is not a play, so ${who(event.player)} still has one.`
        : `Nobody else has a play left, so ${who(event.player)} keeps theirs.`;
    case "settled":
      if (event.reason) return FAILURES[event.reason];
      return event.result === "total"
        ? "The challenge is won, at no cost."
        : "The challenge is won, at a price.";
    case "reshuffled":
      return "The discards are shuffled into a new deck.";
    case "last-card":
      return "That was the deck’s last card. This challenge is the last.";
    case "session-over":
      return ENDINGS[event.reason];
  }
}
