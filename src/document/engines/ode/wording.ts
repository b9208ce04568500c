import type { OdeRules } from "../../../games/ode/ruleset.ts";
import { ruleTexts } from "../../../games/ode/wording/rule-texts.ts";
import type { RuleText } from "../../../games/ruleset.ts";
import type { Setting } from "../../context.ts";

export function odeRuleTexts({ rules, labels }: Setting): Readonly<Record<string, RuleText>> {
  return ruleTexts(rules as OdeRules, labels);
}
