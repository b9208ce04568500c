import type { Chart } from "../../document/charts/chart.ts";
import { DECK_NAMES } from "../../games/colors/decks.ts";
import { HAND_SIZE } from "../../games/colors/table.ts";
import { OUTCOME_NAMES } from "../../games/colors/wording/actions.ts";
import type { Game } from "../../project/game.ts";
import type { Side } from "../layout/kit.ts";
import { section } from "../layout/prose.ts";
import { chartFigure, figureTable } from "../layout/tables.ts";
import {
  handTable,
  ladderTable,
  outcomePoints,
  OUTCOMES,
  partyName,
  partyRuns,
  RATINGS,
  ratingScale,
  scaleTable,
  simulationNote,
  winPoint,
} from "./odds-tables.ts";
import { rulesOf } from "./parts.ts";

const CHARTED_PARTIES = [1, 3, 5];

function handPage(game: Game, proficient: boolean): Side {
  const rules = rulesOf(game);
  const byRating = RATINGS.map((rating) => outcomePoints(rating, proficient, rules));
  const chart: Chart = {
    kind: "stack",
    title: `With ${DECK_NAMES[rules.deck]}`,
    unit: "chance",
    categoryLabel: "Rating",
    categories: RATINGS.map(String),
    series: OUTCOMES.slice(0, 2).map((outcome, index) => ({
      name: OUTCOME_NAMES[outcome],
      points: byRating.flatMap((points) => points[index] ?? []),
    })),
  };
  const who = proficient
    ? "a player who is proficient in the challenge’s action"
    : "a player with no proficiency";
  const table = handTable(proficient, rules);
  return {
    title: proficient ? "Odds for one card, when proficient" : "Odds for one card",
    subtitle: `The exact chance of each outcome, in percent, for the best single number card among ${HAND_SIZE + 1} fresh ones, played by ${who}. Short means that someone has to help.`,
    body: (kit) => [
      figureTable(kit, table, 1),
      section(kit, chart.title, chartFigure(kit, game.theme, chart), { flexGrow: 1.6 }),
    ],
  };
}

function partyPage(game: Game): Side {
  const rules = rulesOf(game);
  const scale = ratingScale(rules);
  const chart: Chart = {
    kind: "lines",
    title: "How wins fall as the rating rises (simulated)",
    unit: "chance",
    categoryLabel: scale.axis,
    categories: scale.steps.map(String),
    series: partyRuns(rules)
      .filter(({ players }) => CHARTED_PARTIES.includes(players))
      .map((run) => ({
        name: partyName(run.players),
        points: scale.steps.map((step) => winPoint(run, scale.rating(step, run.players))),
      })),
  };
  return {
    title: "Ratings for a party (simulated)",
    subtitle: `How often a party wins a rating that the GM sets, in percent, with ${DECK_NAMES[rules.deck]}. Total and mixed successes both count. ${simulationNote(rules)}`,
    body: (kit) => [
      section(kit, "Choose a difficulty", figureTable(kit, ladderTable(rules), 1), { flexGrow: 0.4 }),
      section(kit, scale.title, figureTable(kit, scaleTable(rules), 1), { flexGrow: 0.8 }),
      section(kit, chart.title, chartFigure(kit, game.theme, chart), { flexGrow: 1.4 }),
    ],
  };
}

export function oddsPages(game: Game): Side[] {
  return [handPage(game, false), handPage(game, true), partyPage(game)];
}
