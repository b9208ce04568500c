import type { Card } from "../../cards/card.ts";
import { roleOf } from "../../games/colors/card-role.ts";
import { setChallenge } from "../../games/colors/challenge.ts";
import { distinctCards } from "../../games/colors/decks.ts";
import type { Action } from "../../games/colors/ruleset.ts";
import { scorePile } from "../../games/colors/score.ts";
import { actionLabel } from "../../games/colors/wording/actions.ts";
import { describeStep } from "../../games/colors/wording/steps.ts";
import type { Node } from "../../print/tree.ts";
import type { Game } from "../../project/game.ts";
import { pageSizesFrom } from "../layout/frames.ts";
import type { Side } from "../layout/kit.ts";
import { cardStrip, type WorkedExample, workedExample } from "../layout/illustrations.ts";
import { columns, keyStrip, ruleSection } from "../layout/prose.ts";
import { actionKey, ruleFinder, rulesOf, sectionsOf, specialCards } from "./parts.ts";

const EXAMPLE_RATING = 14;

function example(game: Game): WorkedExample {
  const rules = rulesOf(game);
  const numberCard = (action: Action, value: number): Card =>
    distinctCards(rules.deck).find(
      (card) => roleOf(card, rules).action === action && roleOf(card, rules).value === value,
    ) as Card;
  const pile = [
    { card: numberCard("barter", 5), proficiency: "barter" as const },
    { card: numberCard("talking", 4) },
  ];
  const { steps } = scorePile(setChallenge(EXAMPLE_RATING, "talking"), pile, rules);
  return {
    scene: `A ferryman will not cross at night: ${actionLabel("talking", game.labels)}, rated ${EXAMPLE_RATING}.`,
    cards: pile.map(({ card }, index) => ({ card, caption: index === 0 ? "You" : "A friend" })),
    steps: steps.map((step) => describeStep(step, game.labels)),
  };
}

export function summaryPage(game: Game): Side {
  const { challenge, turn, scoring, special, end } = sectionsOf(game);
  const setUp = { title: "Setting up", rules: ruleFinder(game)("deck", "chooseProficiency", "players") };
  return {
    title: "The rules on one page",
    listsRules: true,
    sizes: pageSizesFrom(11, 10),
    body: (kit) => [
      keyStrip(kit, actionKey(game, "full")),
      columns(
        kit,
        [
          [setUp, challenge, turn, end],
          [scoring, special],
        ].map((stack): Node[] =>
          stack.flatMap((part) => [
            ruleSection(kit, part.title, part.rules),
            ...(part === special ? [cardStrip(kit, specialCards(game), 20)] : []),
          ]),
        ),
      ),
      workedExample(kit, example(game)),
    ],
  };
}
