import { formatFraction } from "../../../odds/fraction.ts";
import type { Asked } from "../../questions.ts";
import { handOdds, type HandOdds } from "../hand-odds.ts";
import type { Action, ColorsRules } from "../ruleset.ts";

export interface OddsQuestion extends Asked<"colors.odds", ColorsRules> {
  readonly rating: number;
  readonly action: Action;
  readonly proficiency?: Action;
}

export function answerOdds({
  rating,
  action,
  proficiency,
  rules,
}: OddsQuestion): Record<keyof HandOdds, string> {
  const { total, mixed, success, short } = handOdds(rating, action, proficiency, rules);
  return {
    total: formatFraction(total),
    mixed: formatFraction(mixed),
    success: formatFraction(success),
    short: formatFraction(short),
  };
}
