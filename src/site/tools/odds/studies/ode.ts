import { ask } from "../../../../ask/ask.ts";
import { shortPlayingName } from "../../../../cards/playing-card.ts";
import { chancePoint, type Chart } from "../../../../document/charts/chart.ts";
import { signed, table } from "../../../../document/text.ts";
import { wholeNumbers } from "../../../../document/whole-numbers.ts";
import { bonusOf } from "../../../../games/ode/attempt.ts";
import { AVERAGE_SCORE, USUAL_CAP } from "../../../../games/ode/figures.ts";
import { LIMITS } from "../../../../games/ode/limits.ts";
import {
  checkOdds,
  damageChances,
  totalChances,
  type DamageOdds,
  type TotalChances,
} from "../../../../games/ode/odds/check-odds.ts";
import { difficultyLadder, pickTarget } from "../../../../games/ode/odds/difficulty.ts";
import { improveOdds } from "../../../../games/ode/odds/improve-odds.ts";
import { chanceFrom, oddsTable } from "../../../../games/ode/odds/odds-table.ts";
import { opposedOdds } from "../../../../games/ode/odds/opposed-odds.ts";
import { odeRuleset, type Attribute, type OdeRules } from "../../../../games/ode/ruleset.ts";
import { figure } from "../../../../games/ode/wording/words.ts";
import { InputError } from "../../../../input/input-error.ts";
import { add, parseFraction, ZERO, type Fraction } from "../../../../odds/fraction.ts";
import { formatPercent } from "../../../../odds/percent.ts";
import { cards, choice, flag, range } from "../controls.ts";
import type { Headline } from "../study.ts";
import { distribution, type Chances } from "./distribution.ts";
import { exactChance, exactMean } from "./headlines.ts";
import { odeStudy, SIDE_CONTROLS, sideOf, TARGET_CONTROL } from "./ode-side.ts";

const SOURCES = { hand: "Best play from a hand", flip: "Blind flip" } as const;
const SOURCE_IDS = ["hand", "flip"] as const;
const HAND_NOTE =
  "From a hand means the likeliest play from five fresh cards. A blind flip is the top card of the deck. Every trump draw is taken to its end.";
const TOTALS_SHOWN = 24;
const DAMAGE_SHOWN = 9;

/** The long tail of a trump draw as one last bar. */
function withTail(rows: readonly (readonly [number, Fraction])[], shown: number): Chances {
  const named = rows.slice(0, shown).map(([number, chance]) => [figure(number), chance] as const);
  const [first] = rows.slice(shown);
  return first
    ? [
        ...named,
        [`${figure(first[0])}+`, rows.slice(shown).reduce((sum, [, chance]) => add(sum, chance), ZERO)],
      ]
    : named;
}

function totalsChart({ totals, joker }: TotalChances): Chart {
  const bars = withTail(
    totals.map(({ total, chance }) => [total, chance]),
    TOTALS_SHOWN,
  );
  return distribution(
    "Totals on a blind flip",
    "Total",
    joker.numerator > 0n ? [...bars, ["Joker", joker]] : bars,
  );
}

function damageChart(title: string, { damage }: DamageOdds): Chart {
  return distribution(
    title,
    "Damage",
    withTail(
      damage.map((row) => [row.damage, row.chance]),
      DAMAGE_SHOWN,
    ),
  );
}

function byTarget(bonus: number, target: number, rules: OdeRules): Chart {
  const targets = wholeNumbers(Math.min(bonus + 1, target), Math.max(bonus + 24, target));
  return {
    kind: "lines",
    title: `Success against each target, with a bonus of ${signed(bonus)}`,
    unit: "chance",
    categoryLabel: "Target",
    categories: targets.map(figure),
    series: SOURCE_IDS.map((from) => ({
      name: SOURCES[from],
      points: targets.map((each) => chancePoint(chanceFrom(from, bonus, each, rules))),
    })),
    marked: targets.indexOf(target),
  };
}

function heatTable(from: keyof typeof SOURCES, target: number, rules: OdeRules): Chart {
  const first = Math.max(1, target - 4);
  const [bonuses, targets] = [wholeNumbers(1, 14), wholeNumbers(first, first + 14)];
  const rows = oddsTable(from, bonuses, targets, rules);
  return {
    kind: "heat",
    title: `Bonus against target: ${SOURCES[from].toLowerCase()}`,
    unit: "chance",
    categoryLabel: "Target",
    seriesLabel: "Bonus",
    categories: targets.map(figure),
    series: bonuses.map((bonus, row) => ({ name: signed(bonus), points: rows[row]?.map(chancePoint) ?? [] })),
    marked: targets.indexOf(target),
  };
}

const check = odeStudy({
  id: "check",
  title: "A check",
  lead: "How likely is this check?",
  controls: {
    ...SIDE_CONTROLS,
    target: TARGET_CONTROL,
    from: choice("Heat table for", { hand: "Play from a hand", flip: "A blind flip" }, "hand"),
  },
  run(values, { rules }) {
    const { target, from } = values;
    const side = sideOf(values);
    const flip = checkOdds(side, target, rules);
    return {
      headlines: [
        exactChance(SOURCES.hand, chanceFrom("hand", bonusOf(side), target, rules)),
        exactChance(SOURCES.flip, flip.success),
        exactChance("Complication, on a flip", flip.complication),
      ],
      charts: [
        { chart: byTarget(bonusOf(side), target, rules) },
        {
          chart: heatTable(from, target, rules),
          note: "The bonus is attribute, skill and modifier together.",
        },
        { chart: totalsChart(totalChances(side, rules)) },
        {
          chart: damageChart(`Damage on a blind flip against ${target}`, damageChances(side, target, rules)),
          note: "A failure does none.",
        },
      ],
      note: HAND_NOTE,
    };
  },
});

const picker = odeStudy({
  id: "target",
  title: "Pick a target",
  lead: "I want this character to succeed about so often",
  controls: { percent: range("Wanted chance", 1, 99, 60, { unit: "%" }), ...SIDE_CONTROLS },
  run(values, { rules }) {
    const bonus = bonusOf(sideOf(values));
    const picked = (from: keyof typeof SOURCES): ReturnType<typeof pickTarget> =>
      pickTarget(bonus, values.percent / 100, from, rules);
    const headlines = SOURCE_IDS.map((from): Headline => {
      const { target, chance, withinReach } = picked(from);
      const detail = `Succeeds ${formatPercent(chance)} of the time${withinReach ? "" : ". Jokers alone win more often than you want"}`;
      return { label: SOURCES[from], value: `Target ${figure(target)}`, detail };
    });
    const rungs = difficultyLadder(rules, bonus).map(({ name, target, hand, flip }) => [
      name,
      figure(target),
      formatPercent(hand),
      formatPercent(flip),
    ]);
    return {
      headlines,
      table: table(["Difficulty", "Target", "From a hand", "Blind flip"], rungs, {
        caption: `A ladder for a bonus of ${signed(bonus)}`,
      }),
      charts: [{ chart: byTarget(bonus, picked("hand").target, rules) }],
      note: HAND_NOTE,
    };
  },
});

const plays = odeStudy({
  id: "plays",
  title: "Which card?",
  lead: "Which of these cards should I play?",
  controls: {
    hand: cards("Your hand", LIMITS.hand, ["3C", "9H", "QD", "AS", "6S"]),
    seen: cards("Other cards that you have seen", 200, []),
    attribute: choice("Check of", odeRuleset.labels as Record<Attribute, string>, "fighting"),
    ...SIDE_CONTROLS,
    target: range("Target", 1, 35, 17, { typedMax: LIMITS.target }),
  },
  run({ hand, seen, ...side }, { rules }) {
    if (hand.length === 0)
      throw new InputError({
        place: "",
        message: "Your hand is empty.",
        hint: "Add the cards that you hold.",
      });
    const ranked = ask({ ask: "ode.plays", ...side, hand: [...hand], seen: [...seen], rules }).plays.map(
      ({ play, success, complication }) => ({
        name: play.map(shortPlayingName).join(" "),
        success: parseFraction(success),
        complication: parseFraction(complication),
      }),
    );
    return {
      headlines: ranked
        .slice(0, 1)
        .flatMap(({ name, success, complication }) => [
          { label: "Play", value: name },
          exactChance("Success", success),
          exactChance("Complication", complication),
        ]),
      table: table(
        ["Play", "Success", "Complication"],
        ranked.map(({ name, success, complication }) => [
          name,
          formatPercent(success),
          formatPercent(complication),
        ]),
        { caption: "Every legal play, best first" },
      ),
      charts: [],
      note: "Plays are ranked by success, and then by the risk of a complication. Every trump draw is taken to its end.",
    };
  },
});

const opposed = odeStudy({
  id: "opposed",
  title: "Opposed",
  lead: "Who wins when both sides flip blind?",
  controls: {
    ...SIDE_CONTROLS,
    opponent: range("Opponent’s bonus", 0, 15, AVERAGE_SCORE, { typedMax: LIMITS.score }),
    same: flag("Both use the same attribute", true),
  },
  run(values, { rules }) {
    const against = (value: number): DamageOdds =>
      opposedOdds(sideOf(values), { attribute: values.same ? "fighting" : "physical", value }, rules);
    const odds = against(values.opponent);
    const bonuses = wholeNumbers(0, Math.max(18, values.opponent));
    const byBonus = distribution(
      "The actor’s chance against each bonus",
      "Opponent’s bonus",
      bonuses.map((bonus) => [signed(bonus), against(bonus).success]),
    );
    return {
      headlines: [exactChance("The actor wins", odds.success), exactMean("Mean damage", odds.meanDamage)],
      charts: [
        { chart: { ...byBonus, kind: "lines", marked: values.opponent } },
        { chart: damageChart("Damage that the actor does", odds), note: "A failure does none." },
      ],
    };
  },
});

const improve = odeStudy({
  id: "improve",
  title: "Improvement",
  lead: "Will this attribute improve?",
  controls: { score: range("Attribute", 1, USUAL_CAP, AVERAGE_SCORE) },
  run({ score }, { rules }) {
    const { improves, setback } = improveOdds(score, rules);
    const scores = wholeNumbers(1, USUAL_CAP).map(
      (each) => [String(each), improveOdds(each, rules).improves] as const,
    );
    return {
      headlines: [exactChance("It rises", improves), exactChance("An ace brings a setback", setback)],
      charts: [
        {
          chart: {
            ...distribution("The chance that each score rises", "Attribute", scores),
            marked: score - 1,
          },
          note: `${USUAL_CAP} is the usual cap.`,
        },
      ],
    };
  },
});

export const ODE_STUDIES = [check, picker, plays, opposed, improve];
