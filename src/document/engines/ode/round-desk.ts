import { shortPlayingName } from "../../../cards/playing-card.ts";
import { sumOfCards } from "../../../games/ode/card-values.ts";
import { BASIC_TARGET } from "../../../games/ode/figures.ts";
import { legalPlays } from "../../../games/ode/plays.ts";
import type { OdeRules } from "../../../games/ode/ruleset.ts";
import type { Played } from "../../../games/ode/table/draft.ts";
import type { TableEvent } from "../../../games/ode/table/events.ts";
import type { Move } from "../../../games/ode/table/moves.ts";
import { play } from "../../../games/ode/table/play.ts";
import { decidingSeat, gmSeat, handLimit, seatAt, type Table } from "../../../games/ode/table/state.ts";
import { describeEvent } from "../../../games/ode/wording/events.ts";
import type { Labels } from "../../../games/ruleset.ts";
import { counted } from "../../../input/words.ts";
import type { DealQuestion } from "../../examples/deal.ts";
import type { Desk, Play } from "../../examples/desk.ts";
import { walkthrough, type Moment } from "../../examples/walkthrough.ts";
import type { Step } from "../../tree.ts";
import { playingCardView } from "../playing-card-view.ts";
import { dealtTable } from "./hands-desk.ts";

/** Each player makes a check with their highest play. The GM's character sets upon the first of them. */
function nextMove(table: Table): Move {
  const { phase, turn, rules } = table;
  if (phase.kind === "trump") return { type: "turn" };
  if (phase.kind === "play") {
    const plays = legalPlays(seatAt(table, decidingSeat(table)).hand);
    const [cards = []] = plays.sort((one, other) => sumOfCards(other, rules) - sumOfCards(one, rules));
    return { type: "play", cards };
  }
  const actor = { character: turn, attribute: "fighting" } as const;
  return turn === gmSeat(table)
    ? { type: "oppose", actor, opponent: { ...actor, character: 0 } }
    : { type: "check", actor, target: BASIC_TARGET };
}

function linesOf(event: TableEvent, labels: Labels): Step[] {
  if (event.kind === "drew") return [{ text: describeEvent(event, labels), amount: `+${event.count}` }];
  if (event.kind === "dealt" || event.kind === "check") return [];
  if (event.kind !== "step") return [{ text: describeEvent(event, labels) }];
  const { step, who } = event;
  if (step.kind === "faceDraw") return [{ text: describeEvent(event, labels) }];
  if (step.kind !== "card" && step.kind !== "joker") return [];
  const isPlayed = step.from === "played";
  const text = `${who.name} ${isPlayed ? "plays" : "turns"} ${shortPlayingName(step.card)}.`;
  return [{ text, card: playingCardView(step.card), amount: isPlayed ? "−1" : undefined }];
}

function momentOf({ table, events }: Played, labels: Labels): Moment {
  const rows = table.seats.map(({ name, hand }, seat) => {
    const drawn = events.reduce(
      (sum, event) => sum + (event.kind === "drew" && event.seat.id === seat ? event.count : 0),
      0,
    );
    const slots = hand.map((card, index) => ({
      card: playingCardView(card),
      caption: index >= hand.length - drawn ? "New" : undefined,
    }));
    return { label: name, side: name, slots };
  });
  const short = table.seats.flatMap(({ name, hand }, seat) => {
    const missing = handLimit(table, seat) - hand.length;
    return missing > 0 ? [`${name} is ${counted(missing, "card")} short.`] : [];
  });
  const headline = `${seatAt(table, table.turn).name} has the turn`;
  const steps = events.flatMap((event) => linesOf(event, labels));
  return {
    rows,
    steps,
    outcome: { headline, detail: short.join(" ") || "Every hand is full.", tone: "plain" },
  };
}

/** A whole round, and the refill that opens the next. */
export function roundDesk(state: Play<DealQuestion<OdeRules>>, labels: Labels): Desk {
  let played = dealtTable(state.question);
  const moments: [Moment, ...Moment[]] = [momentOf(played, labels)];
  while (played.table.round === 1) {
    played = play(played.table, nextMove(played.table));
    moments.push(momentOf(played, labels));
  }
  const setup = `${counted(state.question.players, "player")} and the GM, counting cards in and out of their hands`;
  return walkthrough(state, setup, moments);
}
