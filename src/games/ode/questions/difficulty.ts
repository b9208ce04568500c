import { formatFraction } from "../../../odds/fraction.ts";
import type { Asked } from "../../questions.ts";
import { bonusOf, type Side } from "../attempt.ts";
import { difficultyLadder, pickTarget } from "../odds/difficulty.ts";
import { oddsTable, type CardSource } from "../odds/odds-table.ts";
import type { OdeRules } from "../ruleset.ts";

export interface OddsTableQuestion extends Asked<"ode.oddsTable", OdeRules> {
  readonly from: CardSource;
  readonly bonuses: readonly number[];
  readonly targets: readonly number[];
}

export function answerOddsTable({ from, bonuses, targets, rules }: OddsTableQuestion): { rows: string[][] } {
  return { rows: oddsTable(from, bonuses, targets, rules).map((row) => row.map(formatFraction)) };
}

export interface TargetQuestion extends Asked<"ode.target", OdeRules>, Side {
  readonly percent: number;
  readonly from: CardSource;
}

export function answerTarget(question: TargetQuestion): {
  target: number;
  success: string;
  withinReach: boolean;
} {
  const { percent, from, rules } = question;
  const { target, chance, withinReach } = pickTarget(bonusOf(question), percent / 100, from, rules);
  return { target, success: formatFraction(chance), withinReach };
}

export interface LadderQuestion extends Asked<"ode.ladder", OdeRules> {
  readonly bonus?: number;
}

export interface LadderAnswer {
  /** By id, easiest first. */
  readonly rungs: Record<string, { name: string; target: number; hand: string; flip: string }>;
}

export function answerLadder({ bonus, rules }: LadderQuestion): LadderAnswer {
  return {
    rungs: Object.fromEntries(
      difficultyLadder(rules, bonus).map(({ id, name, target, hand, flip }) => [
        id,
        { name, target, hand: formatFraction(hand), flip: formatFraction(flip) },
      ]),
    ),
  };
}
