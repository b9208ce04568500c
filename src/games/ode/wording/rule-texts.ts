import type { Labels, RuleText } from "../../ruleset.ts";
import type { OdeRules } from "../ruleset.ts";
import { characterRules, type CharacterRuleId } from "./character-rules.ts";
import { checkRules, type CheckRuleId } from "./check-rules.ts";
import { tableRules, type TableRuleId } from "./table-rules.ts";

export type RuleId = TableRuleId | CheckRuleId | CharacterRuleId;

/** Every rule and ruling in words, in the order of the rulebook. */
export function ruleTexts(rules: OdeRules, labels: Labels): Record<RuleId, RuleText> {
  return { ...tableRules(rules, labels), ...checkRules(rules), ...characterRules(labels) };
}
