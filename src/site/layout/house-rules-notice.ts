import { counted } from "../../input/words.ts";
import { houseRuleLabels } from "../../printables/rules-in-force.ts";
import type { RulesOwner, TableRules } from "../store/visitor-rules.ts";

export interface Notice {
  readonly heading: string;
  readonly changes: string;
  readonly link: string;
}

/** Nothing, for a table that plays by the standard rules. */
export function noticeOf(
  { engine }: RulesOwner,
  { rules, notes, isUnreadable }: TableRules,
): Notice | undefined {
  const changes = [
    ...houseRuleLabels({ engine, rules }),
    ...(notes.length > 0 ? [counted(notes.length, "table note")] : []),
  ].join(" · ");
  if (!isUnreadable) return changes ? { heading: "House rules are on", changes, link: "Change" } : undefined;
  const heading = "Your saved rules cannot be read, so this page follows the published ones";
  return { heading, changes, link: "See why" };
}
