import { ATTRIBUTE_SUITS } from "../../games/ode/attributes.ts";
import { ATTRIBUTES, type OdeRules } from "../../games/ode/ruleset.ts";
import { attributeRows, damageRows, sampleCheckRows } from "../../games/ode/wording/attributes.ts";
import { type RuleId, ruleTexts } from "../../games/ode/wording/rule-texts.ts";
import type { RuleText } from "../../games/ruleset.ts";
import { rect } from "../../print/shapes.ts";
import type { Node } from "../../print/tree.ts";
import type { Game } from "../../project/game.ts";
import type { CaptionedCard } from "../layout/illustrations.ts";
import type { Kit, Motif } from "../layout/kit.ts";
import { suitPicture } from "../layout/pictures.ts";
import type { KeyEntry } from "../layout/prose.ts";
import { figureTable, wordTable } from "../layout/tables.ts";

export const CARD_ROOM_MOTIF: Motif = {
  symbols: ATTRIBUTES.map((attribute) => suitPicture(ATTRIBUTE_SUITS[attribute])),
  displayWeight: 700,
  cornerRadius: 3,
  band: (width, height, { accent, secondary }) => [
    rect(0, 0, width, height * 0.42, { fill: accent }),
    rect(0, height * 0.84, width, height * 0.16, { fill: secondary }),
  ],
};

export function rulesOf(game: Game): OdeRules {
  return game.rules as OdeRules;
}

const ONLY_WITH_JOKERS: readonly RuleId[] = ["jokerWins", "jokerLimits"];

/** Looks rules up by id, leaving out those about jokers at a table that has none. */
export function ruleFinder(game: Game): (...ids: RuleId[]) => RuleText[] {
  const texts = ruleTexts(rulesOf(game), game.labels);
  return (...ids) =>
    ids.filter((id) => rulesOf(game).jokers || !ONLY_WITH_JOKERS.includes(id)).map((id) => texts[id]);
}

export function attributeKey({ labels }: Game): KeyEntry[] {
  return attributeRows(labels).map(({ suit, name, covers }) => ({
    symbol: suitPicture(suit),
    name,
    detail: covers,
  }));
}

/** One card of each kind that has rules of its own. */
export function cardKinds(game: Game): CaptionedCard[] {
  const kinds = [
    { card: "7C", caption: "Number" },
    { card: "AH", caption: "Ace" },
    { card: "QS", caption: "Face" },
  ];
  return rulesOf(game).jokers ? [...kinds, { card: "Joker", caption: "Joker" }] : kinds;
}

export function damageTable(kit: Kit, bands: number): Node {
  const rows = damageRows(bands);
  return figureTable(kit, {
    corner: "Margin",
    columns: rows.map(({ margin }) => margin.replace(" to ", "–")),
    rows: [{ name: "Damage", cells: rows.map(({ damage }) => String(damage)) }],
    nameWidth: 4.4,
  });
}

export function sampleCheckTable(kit: Kit, { labels }: Game): Node {
  return wordTable(
    kit,
    [1, 1],
    ["For", "Check"],
    sampleCheckRows(labels).map(({ use, check }) => [use, check]),
    1,
  );
}
