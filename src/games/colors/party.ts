import type { Seed } from "../../cards/random.ts";
import { InputError } from "../../input/input-error.ts";
import { estimateChance, type Estimate } from "../../odds/estimate.ts";
import type { OnProgress } from "../../odds/progress.ts";
import { playChallenge, playEveryRating } from "./party-trial.ts";
import { ACTIONS, type Action, type ColorsRules } from "./ruleset.ts";
import { startTable, type Table } from "./table.ts";

export const DEFAULT_TRIALS = 4000;
export const PARTY_LIMITS = { players: 6, earlier: 20, challenges: 1_000_000 } as const;
const TRIALS_BETWEEN_REPORTS = 250;

export interface Party {
  readonly players: number;
  readonly rules: ColorsRules;
  /** By seat, with null for none. Left out, the players take the four actions in turn. */
  readonly proficiencies?: readonly (Action | null)[];
  /** Of a set challenge. Left out, each action comes up equally often. */
  readonly action?: Action;
  /** The ratings of challenges played first, which wear the hands down. Left out, hands are fresh. */
  readonly after?: readonly number[];
  readonly trials?: number;
  readonly seed?: Seed;
}

export interface PartyChances {
  /** Total or mixed. */
  readonly success: Estimate;
  readonly total: Estimate;
  readonly mixed: Estimate;
}

export interface PartyOdds extends PartyChances {
  readonly rating: number;
}

export function checkParty({ players, proficiencies, after = [], trials = DEFAULT_TRIALS }: Party): void {
  const refuse = (field: string, message: string, hint: string): never => {
    throw new InputError({ place: `field "${field}"`, message, hint });
  };
  const within = (count: number, most: number): boolean =>
    Number.isInteger(count) && count >= 1 && count <= most;
  if (!within(players, PARTY_LIMITS.players))
    refuse("players", `${players} is out of range.`, `Use 1 to ${PARTY_LIMITS.players}.`);
  if (proficiencies && proficiencies.length !== players)
    refuse(
      "proficiencies",
      `it has ${proficiencies.length} entries for a party of ${players}.`,
      "Give one for each player, with null for none.",
    );
  if (after.length > PARTY_LIMITS.earlier)
    refuse("after", `it has ${after.length} entries.`, `Give at most ${PARTY_LIMITS.earlier}.`);
  const most = Math.floor(PARTY_LIMITS.challenges / (after.length + 1));
  if (!within(trials, most)) refuse("trials", `${trials} is out of range.`, `Use 1 to ${most}.`);
}

function actionAt(index: number): Action {
  return ACTIONS[index % ACTIONS.length] as Action;
}

/** Deals each trial a table of its own, so that trials are independent. Returns how many there were. */
function runTrials(
  party: Party,
  trial: (table: Table, action: Action) => void,
  onProgress?: OnProgress,
): number {
  checkParty(party);
  const { after = [], trials = DEFAULT_TRIALS, seed = 1 } = party;
  const players = Array.from({ length: party.players }, (_, seat) => ({
    name: "",
    proficiency: party.proficiencies ? (party.proficiencies[seat] ?? undefined) : actionAt(seat),
  }));
  // The session must last until the challenge that is measured.
  const rules: ColorsRules = after.length > 0 ? { ...party.rules, deckEnd: "reshuffle" } : party.rules;
  for (let done = 1; done <= trials; done++) {
    let table = startTable({ seed: `${seed}/${done}`, rules, players, gm: true });
    after.forEach((rating, index) => {
      table = playChallenge(table, {
        kind: "set",
        rating,
        action: actionAt(Math.floor(done / ACTIONS.length) + index),
      });
    });
    trial(table, party.action ?? actionAt(done));
    if (done % TRIALS_BETWEEN_REPORTS === 0 || done === trials) onProgress?.(done, trials);
  }
  return trials;
}

function chancesOf(won: number, mixed: number, trials: number): PartyChances {
  return {
    success: estimateChance(won, trials),
    total: estimateChance(won - mixed, trials),
    mixed: estimateChance(mixed, trials),
  };
}

/** The odds by rating, from 0 to `highest` or to the first rating that was never won. One run serves them all. */
export function simulateRatings(party: Party, highest: number, onProgress?: OnProgress): PartyOdds[] {
  const won: number[] = [];
  const mixed: number[] = [];
  const trials = runTrials(
    party,
    (table, action) => {
      const reach = playEveryRating(table, action, highest);
      for (let rating = 0; rating <= reach.reached; rating++) won[rating] = (won[rating] ?? 0) + 1;
      for (const rating of reach.mixed) mixed[rating] = (mixed[rating] ?? 0) + 1;
    },
    onProgress,
  );
  if (won.length <= highest) won.push(0);
  return won.map((wins, rating) => ({ rating, ...chancesOf(wins, mixed[rating] ?? 0, trials) }));
}

/** The odds against each of `ratings`, as set by a GM. */
export function simulateParty(
  party: Party,
  ratings: readonly number[],
  onProgress?: OnProgress,
): PartyOdds[] {
  const byRating = simulateRatings(party, Math.max(0, ...ratings), onProgress);
  return ratings.map((rating) => byRating[rating] ?? { ...(byRating.at(-1) as PartyOdds), rating });
}

/** The odds against a challenge turned from the deck. */
export function simulateTurned(party: Party, onProgress?: OnProgress): PartyChances {
  let [total, mixed] = [0, 0];
  const trials = runTrials(
    party,
    (table) => {
      const { record } = playChallenge(table, { kind: "turn" });
      total += record.total - table.record.total;
      mixed += record.mixed - table.record.mixed;
    },
    onProgress,
  );
  return chancesOf(total + mixed, mixed, trials);
}
