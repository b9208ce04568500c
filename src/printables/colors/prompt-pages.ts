import { MAJOR_NAMES } from "../../cards/tarot-card.ts";
import { wholeNumbers } from "../../document/whole-numbers.ts";
import { COSTS, OBSTACLES, OMENS, type PromptTable } from "../../games/colors/prompts.ts";
import { actionRows } from "../../games/colors/wording/actions.ts";
import { bold, icon, type Node } from "../../print/tree.ts";
import type { Game } from "../../project/game.ts";
import type { Kit, Side } from "../layout/kit.ts";
import { columns, note, section } from "../layout/prose.ts";
import { wordTable } from "../layout/tables.ts";
import { actionPicture, rulesOf } from "./parts.ts";

function promptTable(kit: Kit, game: Game, table: PromptTable): Node {
  const rules = rulesOf(game);
  const actions = actionRows(rules, game.labels);
  const head = ["", ...actions.map(({ action, label }) => [icon(actionPicture(action, rules)), ` ${label}`])];
  const rows = wholeNumbers(0, 9).map((digit) => [
    bold(String(digit)),
    ...actions.map(({ action }) => table[action][digit] ?? ""),
  ]);
  return wordTable(kit, [0.08, 1, 1, 1, 1], head, rows, 1);
}

export function obstacleSection(kit: Kit, game: Game): Node {
  const how = "Read the challenge’s action, and the last digit of its first number card or of its rating.";
  return section(kit, "What is in the way?", [note(kit, how), promptTable(kit, game, OBSTACLES)], {
    flexGrow: 1,
  });
}

export function costSection(kit: Kit, game: Game): Node {
  const how =
    "After a mixed success, read the action and the last digit of the last number card on the pile.";
  return section(kit, "What does it cost?", [note(kit, how), promptTable(kit, game, COSTS)], { flexGrow: 1 });
}

const OMEN_PAGE: Side = {
  title: "Omens",
  subtitle: "When one of these is turned for a challenge, work it into the scene and turn again.",
  sizes: [13, 9.5],
  body: (kit) =>
    columns(kit, [
      wordTable(
        kit,
        [0.12, 0.8, 1.6],
        ["", "Card", "Omen"],
        OMENS.map((omen, number) => [bold(String(number)), MAJOR_NAMES[number] ?? "", omen]),
        1,
      ),
    ]),
};

export function promptPages(game: Game): Side[] {
  const tables: Side = {
    title: "Prompts for play with no GM",
    body: (kit) => [obstacleSection(kit, game), costSection(kit, game)],
  };
  return rulesOf(game).deck === "tarot" ? [tables, OMEN_PAGE] : [tables];
}
