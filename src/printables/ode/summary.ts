import type { PlayingCard } from "../../cards/playing-card.ts";
import { AVERAGE_SCORE, BASIC_TARGET } from "../../games/ode/figures.ts";
import { answerCheck } from "../../games/ode/questions/check.ts";
import { describeStep } from "../../games/ode/wording/steps.ts";
import type { Game } from "../../project/game.ts";
import type { Side } from "../layout/kit.ts";
import { type WorkedExample, workedExample } from "../layout/illustrations.ts";
import { columns, keyStrip, ruleSection } from "../layout/prose.ts";
import { attributeKey, ruleFinder, rulesOf } from "./parts.ts";

function example(game: Game): WorkedExample {
  const play: PlayingCard[] = ["3D", "QS"];
  const side = { attribute: "reason", value: AVERAGE_SCORE, skill: true } as const;
  const { steps, turned } = answerCheck({
    ask: "ode.check",
    rules: rulesOf(game),
    ...side,
    play,
    deck: ["6C"],
    target: BASIC_TARGET,
  });
  return {
    scene: "You work out a safe’s combination.",
    cards: [
      ...play.map((card) => ({ card, caption: "Played" })),
      ...turned.map((card) => ({ card, caption: "Turned" })),
    ],
    steps: steps.filter(({ kind }) => kind !== "damage").map((step) => describeStep(step, game.labels)),
  };
}

export function summaryPage(game: Game): Side {
  const find = ruleFinder(game);
  return {
    title: "The rules on one page",
    listsRules: true,
    body: (kit) => [
      keyStrip(kit, attributeKey(game)),
      columns(kit, [
        [
          ruleSection(kit, "A check", find("check", "basicTarget", "targetTies", "modifiers", "skillBonus")),
          ruleSection(
            kit,
            "The cards",
            find(
              "trumps",
              "trumpChain",
              "stopping",
              "numberCards",
              "aces",
              "faces",
              "faceValue",
              "turnedCards",
              "jokers",
              "jokerWins",
            ),
          ),
          ruleSection(kit, "Opposed checks", find("opposed", "opposedOrder", "opposedTies")),
          ruleSection(kit, "A new character", find("pointBuy", "scoreScale", "skills")),
        ],
        [
          ruleSection(
            kit,
            "Hands and turns",
            find("decks", "personalDecks", "hands", "refill", "turns", "passing", "defending", "emptyHand"),
          ),
          ruleSection(
            kit,
            "Damage and healing",
            find("health", "damage", "placingDamage", "damagePoints", "dropping", "anyConflict", "healing"),
          ),
          ruleSection(kit, "Improvement", find("improvement", "improvementDraw", "improvementSetback")),
        ],
      ]),
      workedExample(kit, example(game)),
    ],
  };
}
