import { type RuleText, type Switch } from "../games/ruleset.ts";
import { findRuleset } from "../games/rulesets.ts";
import { bold, column, type Inline, type Node, row, text } from "../print/tree.ts";
import type { Game } from "../project/game.ts";
import { writingArea } from "./layout/form.ts";
import type { Kit, Side } from "./layout/kit.ts";
import { columns, markedLine, note, ruleLines, section } from "./layout/prose.ts";
import { houseRulesOf } from "./rules-in-force.ts";

/** Past this many characters of notes, the standard rulings give up their room: the rulebook has them too. */
const ROOM_FOR_NOTES = 900;
/** What a note's last, part-filled line and its gap cost, in characters. */
const NOTE_OVERHEAD = 70;

function twoColumns(kit: Kit, lines: readonly Node[]): Node {
  const half = Math.ceil(lines.length / 2);
  const stack = (nodes: readonly Node[]): Node => column({ gap: kit.size * 0.27 }, nodes);
  return columns(kit, [stack(lines.slice(0, half)), stack(lines.slice(half))], {});
}

function switchLine(title: string, sentence: string): Inline {
  return [bold(`${title}. `), sentence];
}

/** The switches that a table has left alone, so that the page settles those questions too. */
function standardChoices(game: Game): Inline[] {
  const switches = Object.entries<Switch>(findRuleset(game.engine ?? "")?.switches ?? {});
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
  const crowded = notes.reduce((sum, { length }) => sum + length + NOTE_OVERHEAD, 0) > ROOM_FOR_NOTES;
  const noteLines = (kit: Kit): Node[] =>
    notes.map((words, index) =>
      row(
        { place: `note ${index + 1}` },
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
      !crowded &&
        section(kit, "Where the original rules are silent", twoColumns(kit, ruleLines(kit, rulings))),
      section(
        kit,
        "The group’s own notes",
        [noteLines(kit), writingArea(kit, "More notes", "", { minHeight: 24, margin: [3, 0, 0, 0] })],
        { flex: 1 },
      ),
    ],
  };
}
