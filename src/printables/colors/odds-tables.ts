import { chancePoint, estimatePoint, type Point } from "../../document/charts/chart.ts";
import { wholeNumbers } from "../../document/whole-numbers.ts";
import { MAX_RATING } from "../../games/colors/challenge.ts";
import { difficultyLadder, type Rung } from "../../games/colors/difficulty.ts";
import { handOdds } from "../../games/colors/hand-odds.ts";
import { PARTY_LIMITS } from "../../games/colors/limits.ts";
import { DEFAULT_TRIALS, type PartyOdds, SESSION, simulateRatings } from "../../games/colors/party.ts";
import { type ColorsDeck, type ColorsRules, colorsRuleset } from "../../games/colors/ruleset.ts";
import { STRATEGY } from "../../games/colors/strategy.ts";
import { maxPlayers } from "../../games/colors/table.ts";
import { keepingLast } from "../last-result.ts";
import { type FigureTable } from "../layout/tables.ts";

export const RATINGS = wholeNumbers(0, 21);
const POINTS_PER_PLAYER = wholeNumbers(4, 16);
export const OUTCOMES = ["total", "mixed", "short"] as const;

const DECK_HEADINGS: Readonly<Record<ColorsDeck, string>> = {
  colors: "Four-colour deck",
  playing: "Playing cards, two packs",
  playingSingle: "Playing cards, one pack",
  tarot: "Tarot",
};

/** Total, mixed and short. Which action it is makes no difference, only whether it is the player's own. */
export function outcomePoints(rating: number, proficient: boolean, rules: ColorsRules): Point[] {
  const odds = handOdds(rating, "fighting", proficient ? "fighting" : undefined, rules);
  return OUTCOMES.map((outcome) => chancePoint(odds[outcome]));
}

export function handTable(proficient: boolean, rules: ColorsRules): FigureTable {
  const decks = colorsRuleset.switches.deck.options.map(({ value }) => value);
  return {
    corner: "Rating",
    groups: decks.map((deck) => DECK_HEADINGS[deck]),
    columns: decks.flatMap(() => ["Total", "Mixed", "Short"]),
    rows: RATINGS.map((rating) => ({
      name: String(rating),
      cells: decks.flatMap((deck) => outcomePoints(rating, proficient, { ...rules, deck })),
    })),
    nameWidth: 3.8,
  };
}

interface PartyRun {
  readonly players: number;
  readonly byRating: readonly PartyOdds[];
  readonly ladder: readonly Rung[];
}

export const partyRuns = keepingLast((rules: ColorsRules): PartyRun[] =>
  wholeNumbers(1, Math.min(PARTY_LIMITS.players, maxPlayers(rules))).map((players) => ({
    players,
    byRating: simulateRatings({ players, rules }, MAX_RATING),
    ladder: difficultyLadder({ players, rules }),
  })),
);

export function partyName(players: number): string {
  return players === 1 ? "Solo" : `${players} players`;
}

/** A run stops at the first rating that was never won, which then stands for all that are higher. */
export function winPoint({ byRating }: PartyRun, rating: number): Point {
  const { success } = byRating[Math.min(rating, byRating.length - 1)] as PartyOdds;
  return estimatePoint(success);
}

function partyTable(
  corner: string,
  names: readonly string[],
  rules: ColorsRules,
  ratingsOf: (run: PartyRun) => number[],
): FigureTable {
  const runs = partyRuns(rules);
  const pairs = runs.map((run) => ratingsOf(run).map((rating) => [String(rating), winPoint(run, rating)]));
  return {
    corner,
    groups: runs.map(({ players }) => partyName(players)),
    columns: runs.flatMap(() => ["Rating", "Wins"]),
    rows: names.map((name, index) => ({ name, cells: pairs.flatMap((party) => party[index] ?? []) })),
    nameWidth: 8.4,
  };
}

function rungNames(rules: ColorsRules): string[] {
  return (partyRuns(rules)[0]?.ladder ?? []).map(({ name }) => name);
}

function ladderRatings({ ladder }: PartyRun): number[] {
  return ladder.map(({ rating }) => rating);
}

export function ladderTable(rules: ColorsRules): FigureTable {
  return partyTable("Difficulty", rungNames(rules), rules, ladderRatings);
}

export interface RatingScale {
  readonly title: string;
  readonly axis: string;
  readonly steps: readonly number[];
  name(step: number): string;
  rating(step: number, players: number): number;
}

/** With one play each, a party's reach grows with its size. With no limit, it depends on the deck instead. */
export function ratingScale(rules: ColorsRules): RatingScale {
  if (rules.plays === "one")
    return {
      title: "Or count points per player",
      axis: "Rating, in points per player",
      steps: POINTS_PER_PLAYER,
      name: (points) => `${points} points each`,
      rating: (points, players) => points * players,
    };
  const rungs = partyRuns(rules).flatMap(ladderRatings);
  const lowest = Math.min(...rungs);
  const stride = Math.max(1, Math.ceil((Math.max(...rungs) - lowest) / (POINTS_PER_PLAYER.length - 1)));
  const steps = POINTS_PER_PLAYER.map((_, index) => lowest + index * stride);
  return { title: "Or choose a rating", axis: "Rating", steps, name: String, rating: (rating) => rating };
}

export function scaleTable(rules: ColorsRules): FigureTable {
  const { steps, name, rating } = ratingScale(rules);
  return partyTable("Rating of", steps.map(name), rules, ({ players }) =>
    steps.map((step) => rating(step, players)),
  );
}

/** The ladder's ratings alone, for a card. */
export function ladderSummary(rules: ColorsRules): FigureTable {
  const runs = partyRuns(rules);
  const ratings = runs.map(ladderRatings);
  return {
    corner: "Players",
    columns: runs.map(({ players }) => String(players)),
    rows: rungNames(rules).map((name, index) => ({
      name,
      cells: ratings.map((party) => String(party[index])),
    })),
    nameWidth: 7.8,
  };
}

export function ladderAims(rules: ColorsRules): string[] {
  return (partyRuns(rules)[0]?.ladder ?? []).map(({ aim }) => String(Math.round(aim * 100)));
}

export function simulationNote(rules: ColorsRules): string {
  const reaches = partyRuns(rules).flatMap(({ byRating }) =>
    byRating.map(({ success: { estimate, low, high } }) => Math.max(high - estimate, estimate - low)),
  );
  const widest = (Math.ceil(Math.max(...reaches) * 1000) / 10).toFixed(1);
  return `Simulated: ${DEFAULT_TRIALS} challenges for each party, in sessions of up to ${SESSION.challenges}, played by the ${STRATEGY.name} strategy. Every 95% interval lies within ${widest} points of its figure.`;
}
