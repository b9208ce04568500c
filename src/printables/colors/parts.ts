import { roleOf } from "../../games/colors/card-role.ts";
import { ACTION_COLORS, ACTION_SUITS, distinctCards } from "../../games/colors/decks.ts";
import { type Action, ACTIONS, type ColorsRules } from "../../games/colors/ruleset.ts";
import { actionRows } from "../../games/colors/wording/actions.ts";
import { cardTitle } from "../../games/colors/wording/card-note.ts";
import { type RuleId, ruleTexts } from "../../games/colors/wording/rule-texts.ts";
import { summarySections, type SummarySection } from "../../games/colors/wording/summary.ts";
import type { RuleText } from "../../games/ruleset.ts";
import { capitalised } from "../../input/words.ts";
import { type Art, rect } from "../../print/shapes.ts";
import type { Game } from "../../project/game.ts";
import { CARD_COLORS } from "../art/palette.ts";
import { HUE_SHAPES } from "../art/pips.ts";
import type { CaptionedCard } from "../layout/illustrations.ts";
import type { Motif } from "../layout/kit.ts";
import { suitPicture, symbolPicture } from "../layout/pictures.ts";
import type { KeyEntry } from "../layout/prose.ts";

function huePicture(action: Action): Art {
  const hue = ACTION_COLORS[action];
  return symbolPicture(HUE_SHAPES[hue], CARD_COLORS[hue]);
}

export const MID_CENTURY_MOTIF: Motif = {
  symbols: ACTIONS.map(huePicture),
  displayWeight: 800,
  cornerRadius: 6,
  band: (width, height) =>
    ACTIONS.map((action, index) =>
      rect((width * index) / 4, 0, width / 4, height, { fill: CARD_COLORS[ACTION_COLORS[action]] }),
    ),
};

export function rulesOf(game: Game): ColorsRules {
  return game.rules as ColorsRules;
}

/** The symbol that stands for an action on the cards in use. */
export function actionPicture(action: Action, { deck }: ColorsRules): Art {
  return deck === "playing" || deck === "playingSingle"
    ? suitPicture(ACTION_SUITS[action])
    : huePicture(action);
}

export function ruleFinder(game: Game): (...ids: RuleId[]) => RuleText[] {
  const texts = ruleTexts(rulesOf(game), game.labels);
  return (...ids) => ids.map((id) => texts[id]);
}

export function sectionsOf(game: Game): Record<SummarySection["id"], SummarySection> {
  const sections = summarySections(rulesOf(game), game.labels);
  return Object.fromEntries(sections.map((section) => [section.id, section])) as Record<
    SummarySection["id"],
    SummarySection
  >;
}

/** One card of each special kind in the deck in use. */
export function specialCards(game: Game): CaptionedCard[] {
  const rules = rulesOf(game);
  return (["change", "wild", "draw", "block"] as const).flatMap((kind, index) => {
    const ofKind = distinctCards(rules.deck).filter((card) => roleOf(card, rules).kind === kind);
    const card = ofKind.find((other) => roleOf(other, rules).action === ACTIONS[index]) ?? ofKind[0];
    return card ? [{ card, caption: cardTitle(card, rules, game.labels) }] : [];
  });
}

export function actionKey(game: Game, length: "brief" | "full"): KeyEntry[] {
  const rules = rulesOf(game);
  return actionRows(rules, game.labels).map(({ action, label, suit, winsBy }) => ({
    symbol: actionPicture(action, rules),
    name: label,
    detail: length === "brief" ? suit : `${capitalised(suit)}. Win by ${winsBy}.`,
  }));
}
