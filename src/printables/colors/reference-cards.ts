import { actionRows } from "../../games/colors/wording/actions.ts";
import { listOf } from "../../input/choices.ts";
import { column, picture, row } from "../../print/tree.ts";
import type { Game } from "../../project/game.ts";
import type { ReferenceCards } from "../design.ts";
import { captionedLine, figureBox, tickBox, writingArea } from "../layout/form.ts";
import { cardSizesFrom } from "../layout/frames.ts";
import { cardStrip } from "../layout/illustrations.ts";
import type { Side } from "../layout/kit.ts";
import { keyList, nameText, note, ruleLines } from "../layout/prose.ts";
import { figureTable } from "../layout/tables.ts";
import { ladderAims, ladderSummary } from "./odds-tables.ts";
import { actionKey, actionPicture, ruleFinder, rulesOf, sectionsOf, specialCards } from "./parts.ts";

function challengeCard(game: Game): Side {
  const rules = rulesOf(game);
  return {
    title: "A challenge",
    subtitle: "GM",
    body: (kit) => [
      captionedLine(kit, "Obstacle"),
      row(
        { gap: 10, alignItems: "center", padding: [4, 0] },
        figureBox(kit, "Rating", "Rating", undefined, 46),
        column(
          { flex: 1, gap: 4 },
          actionRows(rules, game.labels).map(({ action, label }) =>
            row(
              { gap: 4, alignItems: "center" },
              tickBox(kit, `Challenge of ${action}`, false, 9),
              picture(actionPicture(action, rules), { width: 10, height: 10 }),
              nameText(kit, label, 9, { flex: 1 }),
            ),
          ),
        ),
      ),
      writingArea(kit, "What is at stake"),
    ],
  };
}

export function referenceCards(game: Game): ReferenceCards {
  const find = ruleFinder(game);
  const rules = rulesOf(game);
  const { challenge, special, end } = sectionsOf(game);
  const majors = rules.deck === "tarot" ? find("tarotMajors") : [];
  const player: Side[] = [
    {
      title: "Your turn",
      subtitle: "Player",
      body: (kit) => [
        keyList(kit, actionKey(game, "brief")),
        ruleLines(kit, find("hand", "turn", "plays", "pass", "doubling", "proficiency", "outcomes", "ties")),
      ],
    },
    {
      title: special.title,
      subtitle: "Player",
      body: (kit) => [cardStrip(kit, specialCards(game)), ruleLines(kit, [...special.rules, ...majors])],
    },
  ];
  const gm: Side[] = [
    {
      title: challenge.title,
      subtitle: "GM",
      sizes: cardSizesFrom(9),
      body: (kit) => [
        keyList(kit, actionKey(game, "brief")),
        ruleLines(kit, [...challenge.rules, ...find("gmHand", "players")]),
      ],
    },
    {
      title: "Setting a rating",
      subtitle: "GM",
      body: (kit) => [
        figureTable(kit, ladderSummary(rules), 1),
        note(kit, `Simulated: the ratings that come nearest to ${listOf(ladderAims(rules))}% wins.`),
        ruleLines(kit, find("plays", "pass", "failure")),
      ],
    },
    {
      title: "Judging the pile",
      subtitle: "GM",
      sizes: cardSizesFrom(9),
      body: (kit) =>
        ruleLines(kit, [...find("judging", "outcomes", "ties", "tieCards", "bonusOrder"), ...end.rules]),
    },
  ];
  return { player, gm, spare: challengeCard(game) };
}
