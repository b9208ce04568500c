import type { Chart, Series } from "../../document/charts/chart.ts";
import { BASIC_TARGET, PLAYER_HAND } from "../../games/ode/figures.ts";
import { TRAINED_BONUS } from "../../games/ode/odds/difficulty.ts";
import type { CardSource } from "../../games/ode/odds/odds-table.ts";
import type { Game } from "../../project/game.ts";
import type { Side } from "../layout/kit.ts";
import { columns, note, section } from "../layout/prose.ts";
import { chartFigure, figureTable } from "../layout/tables.ts";
import {
  damageOddsTable,
  improvementTable,
  ladderTable,
  opposedSeries,
  opposedTable,
  signed,
  successPoints,
  successTable,
  TARGETS,
} from "./odds-tables.ts";
import { rulesOf } from "./parts.ts";

const CHARTED_BONUSES = [3, TRAINED_BONUS, 11];

function targetPage(
  game: Game,
  from: CardSource,
  words: Pick<Side, "title" | "subtitle">,
  title: string,
  series: readonly Series[],
): Side {
  const targets = TARGETS[from];
  const chart: Chart = {
    kind: "lines",
    title,
    unit: "chance",
    categoryLabel: "Target",
    categories: targets.map(String),
    series,
    marked: targets.indexOf(BASIC_TARGET),
  };
  return {
    ...words,
    body: (kit) => [
      figureTable(kit, successTable(from, rulesOf(game)), 1),
      section(kit, title, chartFigure(kit, game.theme, chart), { flexGrow: 1.6 }),
    ],
  };
}

function contestPage(game: Game): Side {
  const rules = rulesOf(game);
  const { categories, points } = opposedSeries(rules);
  const title = "The actor’s chance in an opposed check";
  const chart: Chart = {
    kind: "bars",
    title,
    unit: "chance",
    categoryLabel: "The actor’s lead in bonus",
    categories,
    series: [{ name: "Wins", points }],
  };
  const grows = { flexGrow: 1 };
  return {
    title: "Opposed checks, damage and improvement",
    subtitle: "Exact chances in percent, from a full deck, with every trump draw taken to its end.",
    body: (kit) => [
      columns(kit, [
        section(
          kit,
          "Opposed checks",
          [
            note(
              kit,
              "Both sides flip blind. Lead is the actor’s bonus less the opponent’s. Damage is a mean, failures included.",
            ),
            figureTable(kit, opposedTable(rules), 1),
          ],
          grows,
        ),
        section(
          kit,
          "Damage",
          [
            note(
              kit,
              "The chance of each amount of damage from one harmful action, on a blind flip. A failure does 0.",
            ),
            figureTable(kit, damageOddsTable(rules), 1),
          ],
          grows,
        ),
      ]),
      columns(
        kit,
        [
          section(
            kit,
            "Improvement",
            [note(kit, "One try at raising an attribute."), figureTable(kit, improvementTable(rules), 1)],
            grows,
          ),
          section(
            kit,
            "Difficulty",
            [note(kit, "Targets chosen for play from a hand."), figureTable(kit, ladderTable(rules), 1)],
            grows,
          ),
        ],
        { flexGrow: 0.5 },
      ),
      section(kit, title, chartFigure(kit, game.theme, chart), grows),
    ],
  };
}

export function oddsPages(game: Game): Side[] {
  const rules = rulesOf(game);
  const flipWords = {
    title: "Odds on a blind flip",
    subtitle:
      "The exact chance of success, in percent, when you play the top card of a full deck and take every trump draw to its end. The frame marks the basic target.",
  };
  const handWords = {
    title: "Odds from a hand",
    subtitle: `The exact chance of success, in percent, when you make the best play from ${PLAYER_HAND} fresh cards. Players choose their cards, so set targets by this page. A hand that has been picked over does somewhat worse.`,
  };
  const byBonus = CHARTED_BONUSES.map((bonus) => ({
    name: `Bonus ${signed(bonus)}`,
    points: successPoints("flip", bonus, TARGETS.flip, rules),
  }));
  const bySource = [
    { name: "From a hand", points: successPoints("hand", TRAINED_BONUS, TARGETS.hand, rules) },
    { name: "Blind flip", points: successPoints("flip", TRAINED_BONUS, TARGETS.hand, rules) },
  ];
  return [
    targetPage(game, "flip", flipWords, "How the chance falls as the target rises", byBonus),
    targetPage(game, "hand", handWords, `What a hand is worth, at a bonus of ${TRAINED_BONUS}`, bySource),
    contestPage(game),
  ];
}
