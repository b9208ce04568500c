import type { Game } from "../../project/game.ts";
import { pageSizesFrom } from "../layout/frames.ts";
import type { Side } from "../layout/kit.ts";
import { columns, keyStrip, note, ruleSection, section } from "../layout/prose.ts";
import { figureTable } from "../layout/tables.ts";
import { ladderTable, pointsTable, simulationNote } from "./odds-tables.ts";
import { actionKey, rulesOf, sectionsOf } from "./parts.ts";
import { costSection, obstacleSection } from "./prompt-pages.ts";

export function screenPanels(game: Game): Side[] {
  const rules = rulesOf(game);
  const { challenge, turn, scoring, special, end } = sectionsOf(game);
  return [
    {
      title: "Running a challenge",
      listsRules: true,
      sizes: pageSizesFrom(10.5, 10),
      body: (kit) => [
        keyStrip(kit, actionKey(game, "full")),
        columns(
          kit,
          [[challenge, turn], [scoring, end], [special]].map((stack) =>
            stack.map(({ title, rules: listed }) => ruleSection(kit, title, listed)),
          ),
        ),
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
        section(kit, "Or count points per player", figureTable(kit, pointsTable(rules), 1), { flexGrow: 2 }),
        note(kit, simulationNote(rules), { fontSize: 9.5 }),
      ],
    },
    { title: "When you need an idea", body: (kit) => [obstacleSection(kit, game), costSection(kit, game)] },
  ];
}
