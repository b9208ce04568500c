import type { Origin, RuleText } from "../../games/ruleset.ts";
import { linesCell, richText, table, text } from "../text.ts";
import type { Block, Inline } from "../tree.ts";

const MARKS: Readonly<Record<Exclude<Origin, "author">, readonly [mark: string, meaning: string]>> = {
  ruling: ["†", "Our ruling"],
  ours: ["§", "Our addition"],
  house: ["‡", "House rule"],
};

function briefly({ brief, origin }: RuleText): Inline[] {
  const mark = origin === "author" ? [] : [text(MARKS[origin][0])];
  return [...richText(brief), ...mark];
}

/** The rules in brief, with a mark on each that is not the author's. */
export function summaryTable(
  sections: readonly { readonly title: string; readonly rules: readonly RuleText[] }[],
): Block[] {
  const origins = sections.flatMap(({ rules }) => rules.map(({ origin }): string => origin));
  const key = Object.entries(MARKS).flatMap(([origin, [mark, meaning]]) =>
    origins.includes(origin) ? [`${mark} ${meaning}.`] : [],
  );
  const rows = sections.map(({ title, rules }) => [title, linesCell(rules.map(briefly))]);
  return [table(["Topic", "In brief"], rows, { note: key.join(" ") || undefined })];
}
