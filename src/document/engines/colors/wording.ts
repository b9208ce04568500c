import type { ColorsRules } from "../../../games/colors/ruleset.ts";
import { ruleTexts } from "../../../games/colors/wording/rule-texts.ts";
import type { RuleText } from "../../../games/ruleset.ts";
import type { Setting } from "../../context.ts";

export function colorsRuleTexts({ rules, labels }: Setting): Readonly<Record<string, RuleText>> {
  return ruleTexts(rules as ColorsRules, labels);
}
