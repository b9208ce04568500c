import type { Labels, Origin, RuleText } from "../../../ruleset.ts";
import { colorsRuleset, type ColorsRules } from "../../ruleset.ts";
import { PROFICIENCY_BONUS } from "../../score.ts";

export const BONUS = `+${PROFICIENCY_BONUS}`;

export function rule(title: string, origin: Origin, text: string, brief: string): RuleText {
  return { title, origin, text, brief };
}

/** The switch's own sentence and then `more`. Away from its default, it is a house rule. */
export function switched(
  rules: ColorsRules,
  name: keyof ColorsRules,
  origin: Origin,
  brief: string,
  more = "",
): RuleText {
  const { title, options, default: standard } = colorsRuleset.switches[name];
  const sentence = options.find(({ value }) => value === rules[name])?.sentence;
  return rule(title, rules[name] === standard ? origin : "house", `${sentence} ${more}`.trim(), brief);
}

export type Catalogue = Readonly<Record<string, (rules: ColorsRules, labels: Labels) => RuleText>>;
