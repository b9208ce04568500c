import type { PlayingCard } from "../../../cards/playing-card.ts";
import { formatFraction } from "../../../odds/fraction.ts";
import type { Asked } from "../../questions.ts";
import type { Side } from "../attempt.ts";
import { checkOdds, damageChances, totalChances, type DamageOdds } from "../odds/check-odds.ts";
import { handOdds } from "../odds/hand-odds.ts";
import { improveOdds } from "../odds/improve-odds.ts";
import { opposedOdds } from "../odds/opposed-odds.ts";
import { rankPlays } from "../odds/rank-plays.ts";
import type { Attribute, OdeRules } from "../ruleset.ts";

interface Known {
  readonly play?: readonly PlayingCard[];
  /** Cards known not to be in the deck. */
  readonly seen?: readonly PlayingCard[];
}

export interface OddsQuestion extends Asked<"ode.odds", OdeRules>, Side, Known {
  readonly target: number;
  readonly from: "flip" | "play" | "hand";
}

export function answerOdds(question: OddsQuestion): { success: string; complication?: string } {
  const { from, target, seen, rules } = question;
  if (from === "hand") return { success: formatFraction(handOdds(question, target, rules)) };
  const { success, complication } = checkOdds(question, target, rules, seen);
  return { success: formatFraction(success), complication: formatFraction(complication) };
}

export interface TotalsQuestion extends Asked<"ode.totals", OdeRules>, Side, Known {}

export function answerTotals(question: TotalsQuestion): { chances: Record<string, string> } {
  const { totals, joker } = totalChances(question, question.rules, question.seen);
  const chances = Object.fromEntries(totals.map(({ total, chance }) => [total, formatFraction(chance)]));
  return { chances: joker.numerator === 0n ? chances : { ...chances, Joker: formatFraction(joker) } };
}

export interface DamageAnswer {
  readonly success: string;
  readonly meanDamage: string;
  /** By damage. A failure is 0. */
  readonly chances: Record<string, string>;
}

function damageAnswer({ success, meanDamage, damage }: DamageOdds): DamageAnswer {
  return {
    success: formatFraction(success),
    meanDamage: formatFraction(meanDamage),
    chances: Object.fromEntries(damage.map((row) => [row.damage, formatFraction(row.chance)])),
  };
}

export interface DamageQuestion extends Asked<"ode.damageOdds", OdeRules>, Side, Known {
  readonly target: number;
}

export function answerDamageOdds(question: DamageQuestion): DamageAnswer {
  return damageAnswer(damageChances(question, question.target, question.rules, question.seen));
}

export interface OpposedOddsQuestion extends Asked<"ode.opposedOdds", OdeRules> {
  readonly actor: Side & Pick<Known, "play">;
  readonly opponent: Side & Pick<Known, "play">;
}

export function answerOpposedOdds({ actor, opponent, rules }: OpposedOddsQuestion): DamageAnswer {
  return damageAnswer(opposedOdds(actor, opponent, rules));
}

export interface ImproveOddsQuestion extends Asked<"ode.improveOdds", OdeRules> {
  readonly attribute: Attribute;
  readonly value: number;
  readonly cap?: number;
}

export function answerImproveOdds({ value, cap, rules }: ImproveOddsQuestion): {
  improves: string;
  setback: string;
} {
  const { improves, setback } = improveOdds(value, rules, cap);
  return { improves: formatFraction(improves), setback: formatFraction(setback) };
}

export interface PlaysQuestion extends Asked<"ode.plays", OdeRules>, Side, Pick<Known, "seen"> {
  readonly hand: readonly PlayingCard[];
  readonly target: number;
}

export interface PlaysAnswer {
  /** Best first. */
  readonly plays: readonly {
    readonly play: readonly PlayingCard[];
    readonly success: string;
    readonly complication: string;
  }[];
}

export function answerPlays(question: PlaysQuestion): PlaysAnswer {
  const { hand, target, seen, rules } = question;
  return {
    plays: rankPlays(question, hand, target, rules, seen).map(({ play, success, complication }) => ({
      play,
      success: formatFraction(success),
      complication: formatFraction(complication),
    })),
  };
}
