import { chancePoint, type Point } from "../../document/charts/chart.ts";
import { wholeNumbers } from "../../document/whole-numbers.ts";
import { BASE_SCORE, BASIC_TARGET, LOWEST_SCORE, USUAL_CAP } from "../../games/ode/figures.ts";
import { damageChances } from "../../games/ode/odds/check-odds.ts";
import { difficultyLadder, TRAINED_BONUS } from "../../games/ode/odds/difficulty.ts";
import { improveOdds } from "../../games/ode/odds/improve-odds.ts";
import { type CardSource, oddsTable } from "../../games/ode/odds/odds-table.ts";
import { opposedOdds } from "../../games/ode/odds/opposed-odds.ts";
import type { Attribute, OdeRules } from "../../games/ode/ruleset.ts";
import { add, type Fraction, toNumber, ZERO } from "../../odds/fraction.ts";
import { keepingLast } from "../last-result.ts";
import { type FigureTable } from "../layout/tables.ts";

const BONUSES = wholeNumbers(0, 14);
export const TARGETS: Readonly<Record<CardSource, readonly number[]>> = {
  flip: wholeNumbers(6, 24),
  hand: wholeNumbers(6, 30),
};

const LEADS = wholeNumbers(-6, 6);
const MOST_DAMAGE_SHOWN = 5;

const successChances = keepingLast((rules: OdeRules) => {
  const points = (from: CardSource): Point[][] =>
    oddsTable(from, BONUSES, TARGETS.hand, rules).map((row) => row.map(chancePoint));
  return { hand: points("hand"), flip: points("flip") };
});

export function successPoints(
  from: CardSource,
  bonus: number,
  targets: readonly number[],
  rules: OdeRules,
): Point[] {
  const row = successChances(rules)[from][BONUSES.indexOf(bonus)] ?? [];
  return targets.flatMap((target) => row[TARGETS.hand.indexOf(target)] ?? []);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `${value > 0 ? "+" : ""}${value}`;
}

export function successTable(
  from: CardSource,
  rules: OdeRules,
  bonuses = BONUSES,
  targets = TARGETS[from],
): FigureTable {
  return {
    corner: "Target",
    groups: ["Bonus: attribute, skill and modifiers together"],
    columns: bonuses.map(signed),
    rows: targets.map((target) => ({
      name: String(target),
      cells: bonuses.flatMap((bonus) => successPoints(from, bonus, [target], rules)),
      marked: target === BASIC_TARGET,
    })),
    nameWidth: 3.8,
  };
}

export const ladderTable = keepingLast((rules: OdeRules): FigureTable => ({
  corner: `Bonus ${signed(TRAINED_BONUS)}`,
  columns: ["Target", "Hand", "Flip"],
  rows: difficultyLadder(rules).map(({ name, target, hand, flip }) => ({
    name,
    cells: [String(target), chancePoint(hand), chancePoint(flip)],
  })),
  nameWidth: 8.4,
}));

function mean(value: Fraction): Point {
  return { value: 0, text: toNumber(value).toFixed(2) };
}

function opposed(lead: number, against: Attribute, rules: OdeRules): [Point, Point] {
  const { success, meanDamage } = opposedOdds(
    { attribute: "fighting", value: TRAINED_BONUS + lead },
    { attribute: against, value: TRAINED_BONUS },
    rules,
  );
  return [chancePoint(success), mean(meanDamage)];
}

export const opposedTable = keepingLast((rules: OdeRules): FigureTable => ({
  corner: "Lead",
  groups: ["Same attribute", "Different"],
  columns: ["Wins", "Damage", "Wins", "Damage"],
  rows: LEADS.map((lead) => ({
    name: signed(lead),
    cells: [...opposed(lead, "fighting", rules), ...opposed(lead, "physical", rules)],
    marked: lead === 0,
  })),
  nameWidth: 3.4,
}));

export const damageOddsTable = keepingLast((rules: OdeRules): FigureTable => {
  const amounts = wholeNumbers(0, MOST_DAMAGE_SHOWN);
  const cells = (bonus: number): Point[] => {
    const { damage, meanDamage } = damageChances(
      { attribute: "fighting", value: bonus },
      BASIC_TARGET,
      rules,
    );
    const chanceOf = (amount: number): Fraction =>
      damage
        .filter((entry) => Math.min(entry.damage, MOST_DAMAGE_SHOWN) === amount)
        .reduce((sum, { chance }) => add(sum, chance), ZERO);
    return [...amounts.map((amount) => chancePoint(chanceOf(amount))), mean(meanDamage)];
  };
  return {
    corner: "Bonus",
    groups: [`Damage against a target of ${BASIC_TARGET}`],
    columns: [
      ...amounts.map((amount) => (amount === MOST_DAMAGE_SHOWN ? `${amount}+` : String(amount))),
      "Mean",
    ],
    rows: wholeNumbers(1, LEADS.length).map((bonus) => ({
      name: signed(bonus),
      cells: cells(bonus),
      marked: bonus === TRAINED_BONUS,
    })),
    nameWidth: 3.4,
  };
});

export const improvementTable = keepingLast((rules: OdeRules): FigureTable => ({
  corner: "Score",
  columns: ["Rises", "Setback"],
  rows: wholeNumbers(LOWEST_SCORE, USUAL_CAP - 1).map((score) => {
    const { improves, setback } = improveOdds(score, rules);
    return { name: String(score), cells: [chancePoint(improves), chancePoint(setback)] };
  }),
  nameWidth: 3.4,
}));

/** The actor's chance to win at each lead, for a chart. */
export function opposedSeries(rules: OdeRules): { categories: string[]; points: Point[] } {
  return { categories: LEADS.map(signed), points: LEADS.map((lead) => opposed(lead, "fighting", rules)[0]) };
}

/** A few leads side by side, for a card. */
export function opposedSummary(rules: OdeRules): FigureTable {
  const leads = wholeNumbers(-4, 4, 2);
  const odds = leads.map((lead) => opposed(lead, "fighting", rules));
  return {
    corner: "Lead",
    columns: leads.map(signed),
    rows: ["Wins", "Damage"].map((name, index) => ({
      name,
      cells: odds.flatMap((pair) => pair[index] ?? []),
    })),
    nameWidth: 4.4,
  };
}

export function improvementSummary(rules: OdeRules): FigureTable {
  const scores = wholeNumbers(BASE_SCORE + 1, USUAL_CAP - 1);
  return {
    corner: "Score",
    columns: scores.map(String),
    rows: [
      { name: "Rises, %", cells: scores.map((score) => chancePoint(improveOdds(score, rules).improves)) },
    ],
    nameWidth: 4.4,
  };
}
