import { SUIT_NAMES, SUIT_SYMBOLS } from "../../../cards/playing-card.ts";
import { fullHealth } from "../../../games/ode/health.ts";
import { READY_MADE } from "../../../games/ode/ready-made.ts";
import { ATTRIBUTES } from "../../../games/ode/ruleset.ts";
import { attributeRows, damageRows, sampleCheckRows } from "../../../games/ode/wording/attributes.ts";
import { nameOf } from "../../../games/ode/wording/words.ts";
import type { Setting } from "../../context.ts";
import { captionedCell, linesCell, richText, table } from "../../text.ts";
import type { Block } from "../../tree.ts";

const DAMAGE_BANDS = 6;

function attributes({ labels }: Setting): Block[] {
  const rows = attributeRows(labels).map(({ name, suit, covers, healsPer }) => [
    name,
    `${SUIT_SYMBOLS[suit]}\u00A0${SUIT_NAMES[suit]}`,
    covers,
    `By the ${healsPer}`,
  ]);
  return [table(["Attribute", "Trumps", "Covers", "Heals"], rows)];
}

function sampleChecks({ labels }: Setting): Block[] {
  const rows = sampleCheckRows(labels).map(({ check, use, examples }) => [
    check,
    use,
    `${examples.join(". ")}.`,
  ]);
  return [table(["Check", "For", "Such as"], rows)];
}

function damage(): Block[] {
  const bands = damageRows(DAMAGE_BANDS);
  return [
    table(
      ["Margin", "Damage"],
      bands.map((band) => [band.margin, band.damage]),
      { note: "And so on, without limit." },
    ),
  ];
}

function characters({ labels }: Setting): Block[] {
  const rows = READY_MADE.map((character) => {
    const scores = ATTRIBUTES.map((id) => `${nameOf(id, labels)}\u00A0**${character.attributes[id]}**`);
    const lines = [
      scores.join(", "),
      `Health **${fullHealth(character)}**`,
      `Skills: ${character.skills.join(", ")}`,
    ];
    return [captionedCell(character.name, character.notes), linesCell(lines.map(richText))];
  });
  return [table(["Character", "Scores and skills"], rows)];
}

export const odeTables = { attributes, sampleChecks, damage, characters };
