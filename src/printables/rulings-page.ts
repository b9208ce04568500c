import { type RuleText, type Switch } from "../games/ruleset.ts";
import { findRuleset } from "../games/rulesets.ts";
import { bold, column, type Inline, type Node, row, text } from "../print/tree.ts";
import type { Game } from "../project/game.ts";
import { writingArea } from "./layout/form.ts";
import type { Kit, Side } from "./layout/kit.ts";
import { columns, markedLine, note, ruleLines, section } from "./layout/prose.ts";
import { houseRulesOf } from "./rules-in-force.ts";

/** A guess at the page, in lines of full width, that decides how much is said of each standard ruling. */
const LINES_ON_A_PAGE = 37;
const CHARACTERS_ON_A_LINE = 112;

function linesFor(texts: readonly string[], across: 1 | 2): number {
  const perLine = CHARACTERS_ON_A_LINE / across - (across - 1) * 4;
  return texts.reduce((sum, { length }) => sum + Math.ceil(length / perLine) + 0.25, 0) / across;
}

/** In full if there is room, else in brief, else not at all: the group's own words come first. */
function rulingsThatFit(rulings: readonly RuleText[], taken: readonly string[]): RuleText[] {
  const room = LINES_ON_A_PAGE - linesFor(taken, 1);
  const forms = (["text", "brief"] as const).map((form) =>
    rulings.map((rule) => ({ ...rule, brief: `**${rule.title}.** ${rule[form]}` })),
  );
  return (
    forms.find(
      (form) =>
        linesFor(
          form.map(({ brief }) => brief),
          2,
        ) <= room,
    ) ?? []
  );
}

/** Splits where the two columns come out about equally long. */
function twoColumns(kit: Kit, rules: readonly RuleText[]): Node {
  const linesOf = (part: readonly RuleText[]): number =>
    linesFor(
      part.map(({ brief }) => brief),
      2,
    );
  const gaps = rules.map((_, index) =>
    Math.abs(linesOf(rules.slice(0, index)) - linesOf(rules.slice(index))),
  );
  const split = gaps.indexOf(Math.min(...gaps));
  const stack = (part: readonly RuleText[]): Node =>
    column({ flexGrow: 1, gap: kit.size * 0.27, justifyContent: "space-between" }, ruleLines(kit, part));
  return columns(kit, [stack(rules.slice(0, split)), stack(rules.slice(split))], {});
}

function switchLine(title: string, sentence: string): Inline {
  return [bold(`${title}. `), sentence];
}

/** The switches that a table has left alone, so that the page settles those questions too. */
function standardChoices(game: Game): Inline[] {
  const switches = Object.entries<Switch>(findRuleset(game.engine)?.switches ?? {});
  return switches.flatMap(([name, { title, options, default: standard }]) =>
    options
      .filter(({ value }) => value === standard && value === game.rules[name])
      .map(({ label }) => [bold(`${title}: `), `${label}. `]),
  );
}

export function rulingsPage(game: Game, rulings: readonly RuleText[]): Side {
  const notes = game.notes ?? [];
  const house = houseRulesOf(game);
  const standard = standardChoices(game);
  const shown = rulingsThatFit(rulings, [
    ...notes,
    ...house.map(({ title, option }) => `${title}. ${option.sentence}`),
  ]);
  const noteLines = (kit: Kit): Node[] =>
    notes.map((words, index) =>
      row(
        { place: `note ${index + 1}`, flexShrink: 0 },
        text(bold(`${index + 1}.`), { width: kit.size * 1.8, color: kit.accent }),
        text(words.replace(/\s+/g, " "), { flex: 1, minFontSize: 5 }),
      ),
    );
  return {
    title: "Rulings at this table",
    listsRules: true,
    body: (kit) => [
      section(kit, "House rules", [
        house.length === 0 && text("None. Every switch is at its usual setting."),
        house.map(({ title, option }) => markedLine(kit, "house", switchLine(title, option.sentence))),
        standard.length > 0 && note(kit, [house.length > 0 ? "Unchanged: " : "", standard]),
      ]),
      shown.length > 0
        ? section(kit, "Where the original rules are silent", twoColumns(kit, shown))
        : note(kit, "Where the original rules are silent, the rulebook’s rulings stand."),
      section(
        kit,
        "The group’s own notes",
        [noteLines(kit), writingArea(kit, "More notes", "", { minHeight: 24, margin: [3, 0, 0, 0] })],
        { flex: 1 },
      ),
    ],
  };
}
