import { attributeRows } from "../../games/ode/wording/attributes.ts";
import { column, type Node, picture, row } from "../../print/tree.ts";
import type { Game } from "../../project/game.ts";
import type { ReferenceCards } from "../design.ts";
import { captionedLine, figureBox, writingArea } from "../layout/form.ts";
import { cardStrip } from "../layout/illustrations.ts";
import type { Kit, Side } from "../layout/kit.ts";
import { suitPicture } from "../layout/pictures.ts";
import { keyList, nameText, note, ruleLines } from "../layout/prose.ts";
import { figureTable } from "../layout/tables.ts";
import { improvementSummary, ladderTable, opposedSummary } from "./odds-tables.ts";
import { attributeKey, cardKinds, damageTable, ruleFinder, rulesOf } from "./parts.ts";

function castCard({ labels }: Game): Side {
  const scores = (kit: Kit): Node[] =>
    attributeRows(labels).map(({ attribute, name, suit }) =>
      row(
        { gap: 5, alignItems: "center" },
        picture(suitPicture(suit), { width: 11, height: 11 }),
        nameText(kit, name, 9.5, { flex: 1 }),
        figureBox(kit, `Cast ${attribute}`, "", undefined, 22),
        figureBox(kit, `Cast ${attribute} now`, "", undefined, 22),
      ),
    );
  return {
    title: "Friend or foe",
    subtitle: "GM",
    body: (kit) => [
      captionedLine(kit, "Who"),
      note(kit, "Score   Now", { fontSize: 7, textAlign: "right", padding: [0, 3] }),
      column({ gap: 2.5, margin: [0, 0, 3, 0] }, scores(kit)),
      writingArea(kit, "Cast notes"),
    ],
  };
}

export function referenceCards(game: Game): ReferenceCards {
  const find = ruleFinder(game);
  const rules = rulesOf(game);
  const player: Side[] = [
    {
      title: "Making a check",
      subtitle: "Player",
      body: (kit) => [
        keyList(kit, attributeKey(game)),
        ruleLines(kit, find("check", "targetTies", "skillBonus", "trumps", "trumpChain", "opposed", "hands")),
      ],
    },
    {
      title: "Cards and wounds",
      subtitle: "Player",
      body: (kit) => [
        cardStrip(kit, cardKinds(game)),
        ruleLines(
          kit,
          find(
            "numberCards",
            "aces",
            "faces",
            "faceValue",
            "jokerWins",
            "damage",
            "placingDamage",
            "dropping",
            "healing",
          ),
        ),
      ],
    },
  ];
  const gm: Side[] = [
    {
      title: "Setting a target",
      subtitle: "GM",
      body: (kit) => [
        figureTable(kit, ladderTable(rules), 1),
        note(kit, "Percent success with the best play from a fresh hand, and on a blind flip."),
        ruleLines(kit, find("basicTarget", "targetTies", "modifiers", "choosingAttribute")),
      ],
    },
    {
      title: "Conflict",
      subtitle: "GM",
      body: (kit) => [
        ruleLines(kit, find("opposedOrder", "opposedTies", "opposedHarm")),
        figureTable(kit, opposedSummary(rules), 1),
        note(kit, "Percent wins and mean damage by lead in bonus: blind flips, one attribute."),
        damageTable(kit, 4),
        ruleLines(kit, find("dropping", "unconscious")),
      ],
    },
    {
      title: "Running the table",
      subtitle: "GM",
      body: (kit) => [
        ruleLines(
          kit,
          find("hands", "refill", "turns", "gmTurn", "improvement", "improvementDraw", "improvementSetback"),
        ),
        figureTable(kit, improvementSummary(rules), 1),
      ],
    },
  ];
  return { player, gm, spare: castCard(game) };
}
