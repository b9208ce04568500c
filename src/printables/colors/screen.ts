import type { SummarySection } from "../../games/colors/wording/summary.ts";
import type { Node } from "../../print/tree.ts";
import type { Game } from "../../project/game.ts";
import { pageSizesFrom } from "../layout/frames.ts";
import { cardStrip } from "../layout/illustrations.ts";
import type { Kit, Side } from "../layout/kit.ts";
import { columns, keyStrip, note, ruleSection, section } from "../layout/prose.ts";
import { figureTable } from "../layout/tables.ts";
import { ladderTable, ratingScale, scaleTable, simulationNote } from "./odds-tables.ts";
import { actionKey, rulesOf, sectionsOf, specialCards } from "./parts.ts";
import { costSection, obstacleSection } from "./prompt-pages.ts";

function listed(kit: Kit, { title, rules }: SummarySection): Node {
  return ruleSection(kit, title, rules);
}

export function screenPanels(game: Game): Side[] {
  const rules = rulesOf(game);
  const { challenge, turn, scoring, special, end } = sectionsOf(game);
  return [
    {
      title: "Running a challenge",
      listsRules: true,
      sizes: pageSizesFrom(12, 11),
      body: (kit) => [
        keyStrip(kit, actionKey(game, "full")),
        columns(kit, [
          [listed(kit, challenge), listed(kit, turn)],
          [listed(kit, scoring), listed(kit, end)],
          [listed(kit, special), cardStrip(kit, specialCards(game), 8)],
        ]),
      ],
    },
    {
      title: "Setting a rating (simulated)",
      sizes: pageSizesFrom(11),
      body: (kit) => [
        section(
          kit,
          "Choose a difficulty, and see the percent that the party wins",
          figureTable(kit, ladderTable(rules), 1),
          { flexGrow: 1 },
        ),
        section(kit, ratingScale(rules).title, figureTable(kit, scaleTable(rules), 1), { flexGrow: 2 }),
        note(kit, simulationNote(rules), { fontSize: 9.5 }),
      ],
    },
    { title: "When you need an idea", body: (kit) => [obstacleSection(kit, game), costSection(kit, game)] },
  ];
}
