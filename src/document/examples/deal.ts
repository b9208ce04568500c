import type { Seed } from "../../cards/random.ts";
import type { Rules } from "../../games/ruleset.ts";
import type { Field, Play } from "./desk.ts";

/** What `<Deal>` lays out. It has a question's shape, so that it is an example like any other. */
export interface DealQuestion<R extends Rules = Rules> {
  readonly ask: string;
  readonly rules: R;
  readonly seed: Seed;
  readonly players: number;
}

export const MOST_DEALT_PLAYERS = 6;

/** The name of the desk that lays out a deal. */
export function dealKind(engine: string, of: string): string {
  return `${engine}.deal.${of}`;
}

export function redealt<R extends Rules>(
  { question }: Play<DealQuestion<R>>,
  change: Partial<DealQuestion<R>>,
): Play<DealQuestion<R>> {
  return { question: { ...question, ...change } };
}

export function playersField(state: Play<DealQuestion>): Field {
  const set = (players: number): Play => redealt(state, { players });
  return {
    kind: "number",
    label: "Players",
    value: state.question.players,
    least: 1,
    most: MOST_DEALT_PLAYERS,
    set,
  };
}
