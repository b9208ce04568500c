import { estimatePoint } from "../../../../document/charts/chart.ts";
import { scoresFrom } from "../../../../games/ode/attributes.ts";
import { bonusOf } from "../../../../games/ode/attempt.ts";
import { AVERAGE_SCORE, USUAL_CAP } from "../../../../games/ode/figures.ts";
import { chanceFrom } from "../../../../games/ode/odds/odds-table.ts";
import type { Fighter } from "../../../../games/ode/simulation/fight-moves.ts";
import { simulateFight } from "../../../../games/ode/simulation/fight.ts";
import { simulateLongRun } from "../../../../games/ode/simulation/long-run.ts";
import { STRATEGIES, type Strategy } from "../../../../games/ode/simulation/strategies.ts";
import { choice, flag, range } from "../controls.ts";
import { exactChance, simulatedChance, simulatedMean } from "./headlines.ts";
import { odeStudy, SIDE_CONTROLS, sideOf, TARGET_CONTROL } from "./ode-side.ts";

const STRATEGY_NAMES = Object.fromEntries(Object.entries(STRATEGIES).map(([id, { name }]) => [id, name]));
const strategy = choice("Strategy", STRATEGY_NAMES as Record<Strategy, string>, "thrifty");
const players = range("Players", 1, 6, 3);

function method(played: string, chosen: Strategy): string {
  const { name, description } = STRATEGIES[chosen];
  return `Simulated: ${played} on the play table’s own engine, with the ${name} strategy. ${description}`;
}

const longRun = odeStudy({
  id: "long-run",
  title: "A long run",
  lead: "How often does it succeed over a whole evening, with refills?",
  controls: { ...SIDE_CONTROLS, target: TARGET_CONTROL, players, strategy },
  run(values, { rules, onProgress }) {
    const side = sideOf(values);
    const run = simulateLongRun(
      { ...side, target: values.target, players: values.players, strategy: values.strategy, rules },
      onProgress,
    );
    return {
      headlines: [
        simulatedChance("Over a long run", run.success),
        simulatedChance("Complication", run.complication),
        exactChance("From a fresh hand", chanceFrom("hand", bonusOf(side), values.target, rules)),
        exactChance("Blind flip", chanceFrom("flip", bonusOf(side), values.target, rules)),
      ],
      charts: [],
      note: method(`${run.trials} runs of ${run.checks} checks`, run.strategy),
    };
  },
});

function side(count: number, fighting: number, others: number, skill: boolean): Fighter[] {
  return Array.from({ length: count }, () => ({
    attributes: { ...scoresFrom(() => others), fighting },
    skill,
  }));
}

const fight = odeStudy({
  id: "fight",
  title: "A fight",
  lead: "Who wins a fight to the finish, and how soon?",
  controls: {
    players,
    attack: range("Their score to fight with", 1, USUAL_CAP, AVERAGE_SCORE + 1),
    others: range("Their other scores", 1, USUAL_CAP, AVERAGE_SCORE),
    skill: flag("They have a skill for it", true),
    foes: range("Foes", 1, 8, 3),
    foeAttack: range("The foes’ score to fight with", 1, USUAL_CAP, AVERAGE_SCORE + 1),
    foeOthers: range("The foes’ other scores", 1, USUAL_CAP, AVERAGE_SCORE),
    foeSkill: flag("The foes have a skill for it", true),
    strategy,
    hitBack: flag("A defender who wins hits back", false),
  },
  run(values, { rules, onProgress }) {
    const result = simulateFight(
      {
        players: side(values.players, values.attack, values.others, values.skill),
        foes: side(values.foes, values.foeAttack, values.foeOthers, values.foeSkill),
        hitBack: values.hitBack,
        strategy: values.strategy,
        rules,
      },
      onProgress,
    );
    const { playersWin, foesWin, unfinished, rounds, turns, lengths } = result;
    return {
      headlines: [
        simulatedChance("The players win", playersWin),
        simulatedChance("The foes win", foesWin),
        ...(unfinished.estimate > 0 ? [simulatedChance("It never ends", unfinished)] : []),
        simulatedMean("Mean rounds", rounds),
        simulatedMean("Mean turns", turns),
      ],
      charts: [
        {
          chart: {
            kind: "bars",
            title: "The round in which the fight ends (simulated)",
            unit: "chance",
            categoryLabel: "Round",
            categories: lengths.map((length) => String(length.rounds)),
            series: [{ name: "Chance", points: lengths.map(({ chance }) => estimatePoint(chance)) }],
          },
          note: "Whiskers show 95% intervals.",
        },
      ],
      note: method(`${result.trials} fights`, result.strategy),
    };
  },
});

export const ODE_SIMULATIONS = [longRun, fight];
