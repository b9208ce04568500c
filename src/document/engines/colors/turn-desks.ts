import { seedRandom } from "../../../cards/random.ts";
import type { TableEvent } from "../../../games/colors/events.ts";
import { play, type Played } from "../../../games/colors/play.ts";
import { ACTIONS, type ColorsRules } from "../../../games/colors/ruleset.ts";
import { chooseMove } from "../../../games/colors/strategy.ts";
import { playerUp, type Table } from "../../../games/colors/table.ts";
import { contestOf } from "../../../games/colors/turns.ts";
import { actionLabel } from "../../../games/colors/wording/actions.ts";
import { describeEvent } from "../../../games/colors/wording/events.ts";
import type { Labels } from "../../../games/ruleset.ts";
import { counted } from "../../../input/words.ts";
import type { DealQuestion } from "../../examples/deal.ts";
import type { Desk, Play } from "../../examples/desk.ts";
import { walkthrough, type Moment } from "../../examples/walkthrough.ts";
import { signed } from "../../text.ts";
import type { Outcome, Step } from "../../tree.ts";
import { anyCardView } from "../any-card-view.ts";
import { dealtTable, handRows } from "./hands-desk.ts";

type Dealing = Play<DealQuestion<ColorsRules>>;
type Moves = [Played, ...Played[]];

/** High enough that the turn usually goes all the way round. */
const RATING_PER_PLAYER = 10;

const RESULTS = {
  total: { headline: "Total success", tone: "good" },
  mixed: { headline: "Mixed success", tone: "mixed" },
  failed: { headline: "Failure", tone: "bad" },
} as const;

function playChallenge(start: Table): Moves {
  const action = ACTIONS[seedRandom(start.deck.join()).below(ACTIONS.length)] ?? ACTIONS[0];
  let played = play(start, { kind: "set", rating: RATING_PER_PLAYER * start.players.length, action });
  const moves: Moves = [played];
  while (played.table.challenge) moves.push((played = play(played.table, chooseMove(played.table))));
  return moves;
}

function linesOf(event: TableEvent, table: Table, labels: Labels): Step[] {
  const text = describeEvent(event, table, labels);
  if (event.kind === "played")
    return [{ text, card: anyCardView(event.step.card), amount: signed(event.step.points) }];
  return ["challenge", "settled", "session-over"].includes(event.kind) ? [] : [{ text }];
}

function outcomeOf({ table, events }: Played, labels: Labels): Outcome {
  const deck = `The deck has ${counted(table.deck.length, "card")} left.`;
  const settled = events.find((event) => event.kind === "settled");
  if (!settled) return { headline: `${playerUp(table).name} is up`, detail: deck, tone: "plain" };
  const over = events.find(({ kind }) => kind === "session-over");
  const next = over ? describeEvent(over, table, labels) : `${playerUp(table).name} opens the next. ${deck}`;
  return { ...RESULTS[settled.result], detail: `${describeEvent(settled, table, labels)} ${next}` };
}

function momentOf(played: Played, labels: Labels): Moment {
  const { table, events } = played;
  const pile = events.find((event) => event.kind === "settled")?.pile ?? table.pile;
  const slots = pile.map(({ card }) => ({ card: anyCardView(card) }));
  return {
    rows: [...handRows(table), ...(slots.length > 0 ? [{ label: "The pile", side: "pile", slots }] : [])],
    steps: events.flatMap((event) => linesOf(event, table, labels)),
    outcome: outcomeOf(played, labels),
  };
}

function deskOf(state: Dealing, before: Table, [first, ...rest]: Moves, labels: Labels): Desk {
  const { action, rating } = contestOf(first.table).challenge;
  const setup = `The GM sets ${actionLabel(action, labels)} ${rating}, with ${counted(before.deck.length, "card")} in the deck`;
  return walkthrough(state, setup, [momentOf(first, labels), ...rest.map((move) => momentOf(move, labels))]);
}

/** The first challenge of a session, turn by turn. */
export function turnsDesk(state: Dealing, labels: Labels): Desk {
  const table = dealtTable(state.question);
  return deskOf(state, table, playChallenge(table), labels);
}

function runsOut({ table, events }: Played): boolean {
  return table.rules.deckEnd === "stop"
    ? table.deck.length === 0
    : events.some(({ kind }) => kind === "reshuffled");
}

/** The challenge in which the deck runs out, after all those before it have been played unseen. */
export function deckEndDesk(state: Dealing, labels: Labels): Desk {
  for (let table = dealtTable(state.question); ;) {
    const moves = playChallenge(table);
    if (moves.some(runsOut)) return deskOf(state, table, moves, labels);
    table = (moves.at(-1) ?? moves[0]).table;
  }
}
