import { wholeNumbers } from "../../document/whole-numbers.ts";
import type { Character } from "../../games/ode/character.ts";
import { USUAL_CAP } from "../../games/ode/figures.ts";
import { conditionOf, currentScores, fullHealth, healthLeft } from "../../games/ode/health.ts";
import { type AttributeRow, attributeRows } from "../../games/ode/wording/attributes.ts";
import { column, type Node, picture, row } from "../../print/tree.ts";
import type { Game } from "../../project/game.ts";
import {
  captionedLine,
  captionedTick,
  entryLine,
  figureBox,
  LONG_NOTES,
  tickBox,
  writingArea,
} from "../layout/form.ts";
import type { Kit, Side } from "../layout/kit.ts";
import { suitPicture } from "../layout/pictures.ts";
import { capitals, columns, nameText, note, panel, ruleLines, section } from "../layout/prose.ts";
import { ruleFinder } from "./parts.ts";

const SKILL_LINES = 5;

function attributeLine(
  kit: Kit,
  { attribute, name, suit, covers, healsPer }: AttributeRow,
  character?: Character,
): Node {
  const damage = character?.damage[attribute] ?? 0;
  // Field names use the attribute's id, since two labels may be alike.
  const track = wholeNumbers(1, USUAL_CAP).map((point) =>
    tickBox(kit, `${attribute} damage ${point}`, point <= damage, 17),
  );
  const halves = [track.slice(0, USUAL_CAP / 2), track.slice(USUAL_CAP / 2)];
  return row(
    {
      gap: 12,
      flexShrink: 0,
      alignItems: "center",
      padding: [5, 0],
      borderBottom: { width: 0.4, color: kit.hairline },
    },
    picture(suitPicture(suit), { width: 28, height: 28 }),
    column({ flex: 1 }, nameText(kit, name, 16), note(kit, covers)),
    figureBox(kit, `${attribute} score`, "Score", character?.attributes[attribute], 36),
    column(
      { gap: 4 },
      row(
        { gap: 8 },
        halves.map((boxes) => row({ gap: 3 }, boxes)),
      ),
      capitals(kit, `Damage · heals by the ${healsPer}`, { fontSize: 6.5 }),
    ),
    // Left empty while unhurt, for a pencil.
    figureBox(
      kit,
      `${attribute} now`,
      "Now",
      character && damage > 0 ? currentScores(character)[attribute] : undefined,
      36,
    ),
  );
}

function healthBoxes(kit: Kit, character?: Character): Node {
  const condition = character && conditionOf(character);
  const hurt = character && healthLeft(character) < fullHealth(character);
  return row(
    { gap: 9, padding: [3, 0] },
    figureBox(kit, "Health", "Full", character && fullHealth(character), 36),
    figureBox(kit, "Health now", "Now", hurt ? healthLeft(character) : undefined, 36),
    figureBox(kit, "Extra health", "Extra", character?.extraHealth || undefined, 36),
    column(
      { gap: 3, margin: [0, 0, 0, 8] },
      captionedTick(kit, "Unconscious", condition === "unconscious"),
      captionedTick(kit, "Out", condition === "out"),
      captionedTick(kit, "Dead", condition === "dead"),
    ),
  );
}

export function characterSheet(game: Game, character?: Character): Side {
  const find = ruleFinder(game);
  const skills = character?.skills ?? [];
  const further = skills.slice(SKILL_LINES);
  const notes = [character?.notes, further.length > 0 && `More skills: ${further.join(", ")}`]
    .filter(Boolean)
    .join("\n");
  const wordy = notes.length > LONG_NOTES;
  return {
    title: "Character sheet",
    listsRules: true,
    body: (kit) => [
      row(
        { gap: 20 },
        captionedLine(kit, "Name", character?.name, { flex: 2, height: 28, fontSize: 17 }),
        captionedLine(kit, "Player", "", { flex: 1, height: 28 }),
      ),
      column(
        {},
        attributeRows(game.labels).map((attribute) => attributeLine(kit, attribute, character)),
      ),
      columns(
        kit,
        [
          section(kit, "Skills", [
            wholeNumbers(1, SKILL_LINES).map((number) =>
              entryLine(kit, `Skill ${number}`, skills[number - 1], { height: 17 }),
            ),
          ]),
          section(kit, "Health", [
            healthBoxes(kit, character),
            ruleLines(kit, find("health", "placingDamage", "dropping")),
          ]),
        ],
        {},
      ),
      columns(kit, [
        section(kit, "Story and notes", writingArea(kit, "Notes", notes), { flex: 1 }),
        ...(wordy ? [] : [section(kit, "Belongings", writingArea(kit, "Belongings"), { flex: 1 })]),
      ]),
      panel(
        kit,
        {},
        row(
          { gap: 20 },
          [find("check", "skillBonus", "trumps"), find("aces", "faces", "pointBuy")].map((rules) =>
            column({ flex: 1, gap: 1.5 }, ruleLines(kit, rules)),
          ),
        ),
      ),
    ],
  };
}
