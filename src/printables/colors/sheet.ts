import { wholeNumbers } from "../../document/whole-numbers.ts";
import type { Character } from "../../games/colors/character.ts";
import { actionRows, OUTCOME_NAMES } from "../../games/colors/wording/actions.ts";
import { capitalised } from "../../input/words.ts";
import { column, type Node, picture, row, text } from "../../print/tree.ts";
import type { Game } from "../../project/game.ts";
import { boxed, captionedLine, entryLine, LONG_NOTES, tickBox, writingArea } from "../layout/form.ts";
import type { Kit, Side } from "../layout/kit.ts";
import { capitals, nameText, panel, ruleLines, section } from "../layout/prose.ts";
import { actionPicture, ruleFinder, rulesOf } from "./parts.ts";

const LOG_LINES = 6;
const RESULTS = ["total", "mixed", "failed"] as const;
const TICK_COLUMN = 40;

function proficiencies(kit: Kit, game: Game, character?: Character): Node {
  const rules = rulesOf(game);
  const tiles = actionRows(rules, game.labels).map(({ action, label, suit, winsBy }) =>
    column(
      { ...boxed(kit), flex: 1, padding: [7, 8], gap: 3 },
      row(
        { justifyContent: "space-between", alignItems: "flex-start" },
        picture(actionPicture(action, rules), { width: 28, height: 28 }),
        tickBox(kit, `Proficient in ${action}`, character?.proficiency === action, 16),
      ),
      nameText(kit, label, 14),
      text(`${capitalised(suit)}. Win by ${winsBy}.`, { lineHeight: 1.12 }),
    ),
  );
  return row({ gap: 6, flexShrink: 0, padding: [2, 0, 0, 0] }, tiles);
}

function challengeLog(kit: Kit): Node[] {
  const heading = (words: string, flex: number): Node => capitals(kit, words, { flex, fontSize: 6.5 });
  const head = row(
    { gap: 8, alignItems: "flex-end" },
    heading("What stood in the way", 1),
    row(
      {},
      RESULTS.map((result) =>
        capitals(kit, OUTCOME_NAMES[result], {
          width: TICK_COLUMN,
          fontSize: 6.5,
          letterSpacing: 0.02,
          textAlign: "center",
        }),
      ),
    ),
    heading("What it cost", 1),
  );
  const lines = wholeNumbers(1, LOG_LINES).map((number) =>
    row(
      { gap: 8, alignItems: "flex-end" },
      entryLine(kit, `Challenge ${number}`, "", { flex: 1, height: 17 }),
      row(
        { width: TICK_COLUMN * RESULTS.length, justifyContent: "space-around" },
        RESULTS.map((result) => tickBox(kit, `Challenge ${number} ${result}`, false)),
      ),
      entryLine(kit, `Cost ${number}`, "", { flex: 1, height: 17 }),
    ),
  );
  return [head, ...lines];
}

export function characterSheet(game: Game, character?: Character): Side {
  const find = ruleFinder(game);
  return {
    title: "Character sheet",
    listsRules: true,
    body: (kit) => [
      row(
        { gap: 20 },
        column(
          { flex: 1, gap: 4 },
          row(
            { gap: 16 },
            captionedLine(kit, "Name", character?.name, { flex: 2, height: 28, fontSize: 17 }),
            captionedLine(kit, "Player", "", { flex: 1, height: 28 }),
          ),
          captionedLine(kit, "Who you are", character?.concept),
          captionedLine(kit, "What you want", character?.wants),
          captionedLine(kit, "What you carry", character?.carries),
        ),
        column(
          { ...boxed(kit), width: 112, justifyContent: "flex-end", padding: 5 },
          capitals(kit, "Portrait", { textAlign: "center" }),
        ),
      ),
      section(kit, "Proficiency: tick one", proficiencies(kit, game, character)),
      (character?.notes ?? "").length <= LONG_NOTES && section(kit, "The story so far", challengeLog(kit)),
      section(kit, "Friends, debts and notes", writingArea(kit, "Notes", character?.notes), { flex: 1 }),
      panel(
        kit,
        {},
        row(
          { gap: 20 },
          [find("hand", "turn", "doubling"), find("proficiency", "outcomes", "ties")].map((rules) =>
            column({ flex: 1, gap: 1.5 }, ruleLines(kit, rules)),
          ),
        ),
      ),
    ],
  };
}
