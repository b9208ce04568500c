import { wholeNumbers } from "../../document/whole-numbers.ts";
import type { Game } from "../../project/game.ts";
import { pageSizesFrom } from "../layout/frames.ts";
import { cardStrip } from "../layout/illustrations.ts";
import type { Side } from "../layout/kit.ts";
import { columns, keyStrip, note, ruleLines, ruleSection, section, spreadSection } from "../layout/prose.ts";
import { figureTable } from "../layout/tables.ts";
import { improvementSummary, ladderTable, opposedTable, successTable } from "./odds-tables.ts";
import { attributeKey, cardKinds, damageTable, ruleFinder, rulesOf, sampleCheckTable } from "./parts.ts";

const GROWS = { flexGrow: 1 };

export function screenPanels(game: Game): Side[] {
  const find = ruleFinder(game);
  const rules = rulesOf(game);
  const shared = { listsRules: true, sizes: pageSizesFrom(11, 10) };
  return [
    {
      ...shared,
      title: "Checks and cards",
      body: (kit) => [
        keyStrip(kit, attributeKey(game)),
        columns(kit, [
          [
            ruleSection(
              kit,
              "A check",
              find("check", "choosingAttribute", "targetTies", "modifiers", "skillBonus", "skillsOverlap"),
            ),
            ruleSection(kit, "Trumps", find("trumps", "trumpChain", "stopping", "turnedCards")),
          ],
          [
            ruleSection(
              kit,
              "The cards",
              find(
                "numberCards",
                "aces",
                "aceCount",
                "faces",
                "faceValue",
                "facePlays",
                "turnedFaces",
                "jokers",
                "jokerWins",
                "jokerLimits",
              ),
            ),
            cardStrip(kit, cardKinds(game), 24),
          ],
          ruleSection(
            kit,
            "Hands and turns",
            find(
              "decks",
              "personalDecks",
              "hands",
              "refill",
              "turns",
              "gmTurn",
              "passing",
              "defending",
              "emptyHand",
              "discards",
            ),
          ),
        ]),
      ],
    },
    {
      ...shared,
      listsRules: false,
      title: "Setting a target",
      body: (kit) =>
        columns(kit, [
          [
            section(
              kit,
              "Difficulty, with the percent that succeed",
              figureTable(kit, ladderTable(rules), 1),
              GROWS,
            ),
            section(kit, "Which attribute?", sampleCheckTable(kit, game), GROWS),
          ],
          section(
            kit,
            "Percent success from a fresh hand",
            figureTable(kit, successTable("hand", rules, wholeNumbers(3, 10), wholeNumbers(10, 28)), 1),
            GROWS,
          ),
        ]),
    },
    {
      ...shared,
      title: "Conflict and after",
      body: (kit) =>
        columns(kit, [
          section(
            kit,
            "Opposed checks",
            [
              ruleLines(kit, find("opposed", "opposedOrder", "opposedTies", "opposedHarm")),
              figureTable(kit, opposedTable(rules), 1),
              note(kit, "The actor’s percent wins and mean damage by lead in bonus, if both flip blind."),
            ],
            GROWS,
          ),
          spreadSection(kit, "Damage", [
            ...ruleLines(kit, find("damage")),
            damageTable(kit, 4),
            ...ruleLines(
              kit,
              find(
                "health",
                "extraHealth",
                "placingDamage",
                "damagePoints",
                "dropping",
                "unconscious",
                "anyConflict",
                "healing",
                "healingShared",
              ),
            ),
          ]),
          [
            spreadSection(kit, "Improvement", [
              ...ruleLines(
                kit,
                find("improvement", "improvementDraw", "improvementSetback", "improvementLimits"),
              ),
              figureTable(kit, improvementSummary(rules)),
            ]),
            ruleSection(
              kit,
              "A character in a hurry",
              find("pointBuy", "scoreScale", "skills", "otherMethods", "dealtCharacter"),
            ),
          ],
        ]),
    },
  ];
}
