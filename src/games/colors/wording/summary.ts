import type { Labels, RuleText } from "../../ruleset.ts";
import type { ColorsRules } from "../ruleset.ts";
import { deckTerms } from "./deck-terms.ts";
import { ruleTexts, type RuleId } from "./rule-texts.ts";

export interface SummarySection {
  readonly id: "challenge" | "turn" | "scoring" | "special" | "end";
  readonly title: string;
  readonly rules: readonly RuleText[];
}

/** The rules needed at the table, in order, without those that cannot come up under the switches in force. */
export function summarySections(rules: ColorsRules, labels: Labels): SummarySection[] {
  const texts = ruleTexts(rules, labels);
  const only = (applies: boolean, ...ids: RuleId[]): RuleId[] => (applies ? ids : []);
  const section = (id: SummarySection["id"], title: string, ids: RuleId[]): SummarySection => ({
    id,
    title,
    rules: ids.map((ruleId) => texts[ruleId]),
  });
  const tarot = rules.deck === "tarot";
  return [
    section("challenge", "The challenge", [
      "challenge",
      "ratingCards",
      "turnedSpecial",
      "turnAgain",
      ...only(tarot, "tarotOmens"),
    ]),
    section("turn", "Your turn", ["hand", "turn", "plays", "pass", "judging"]),
    section("scoring", "Scoring", [
      "doubling",
      "proficiency",
      "bonusOrder",
      ...only(tarot, "tarotMajors"),
      "outcomes",
      "ties",
      "tieCards",
      "failure",
    ]),
    section("special", "Special cards", [
      "colorChange",
      "wild",
      "widening",
      ...only(rules.plays === "one", "lastPlayer"),
      ...only(deckTerms(rules).hasBlocksAndDraws, "draw", "drawExtras", "block"),
    ]),
    section("end", "Moving on", ["nextChallenge", "deckEnd", "lastChallenge"]),
  ];
}
