import { MAJOR_NAMES } from "../../../cards/tarot-card.ts";
import { suitName } from "../../../games/colors/decks.ts";
import { COSTS, OBSTACLES, OMENS, type PromptTable } from "../../../games/colors/prompts.ts";
import { READY_MADE } from "../../../games/colors/ready-made.ts";
import { ACTIONS, type ColorsRules } from "../../../games/colors/ruleset.ts";
import { actionLabel, actionRows } from "../../../games/colors/wording/actions.ts";
import { deckTerms } from "../../../games/colors/wording/deck-terms.ts";
import { summarySections } from "../../../games/colors/wording/summary.ts";
import { capitalised } from "../../../input/words.ts";
import type { Setting } from "../../context.ts";
import { captionedCell, linesCell, richText, table } from "../../text.ts";
import type { Block } from "../../tree.ts";
import { summaryTable } from "../summary-table.ts";

function actions(game: Setting): Block[] {
  const rules = game.rules as ColorsRules;
  const rows = actionRows(rules, game.labels).map(({ label, suit, winsBy }) => [
    label,
    capitalised(suit),
    capitalised(winsBy),
  ]);
  return [table(["Action", capitalised(deckTerms(rules).colour), "Wins by"], rows)];
}

function decks({ labels }: Setting): Block[] {
  const rows = ACTIONS.map((action) => [
    actionLabel(action, labels),
    ...(["colors", "playing", "tarot"] as const).map((deck) => capitalised(suitName(action, deck))),
  ]);
  return [table(["Action", "Colour", "Playing cards", "Tarot"], rows)];
}

function specialCards({ rules }: Setting): Block[] {
  const { change, wild, block, draw, hasBlocksAndDraws } = deckTerms(rules as ColorsRules);
  const rows = Object.entries({
    "Colour change": change,
    Wild: wild,
    ...(hasBlocksAndDraws && { Block: block, Draw: draw }),
  });
  return [
    table(
      ["In the rules", "In your deck"],
      rows.map(([part, cards]) => [part, capitalised(cards)]),
    ),
  ];
}

/** Two actions to a table, so that it fits a phone and a booklet. */
function prompts(entries: PromptTable, { rules, labels }: Setting): Block[] {
  const { deck } = rules as ColorsRules;
  const digits = deck === "colors" ? [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] : [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  return [ACTIONS.slice(0, 2), ACTIONS.slice(2)].map((pair) =>
    table(
      ["Card", ...pair.map((action) => `${actionLabel(action, labels)} (${suitName(action, deck)})`)],
      digits.map((number) => [number, ...pair.map((action) => entries[action][number % 10] ?? "")]),
    ),
  );
}

function omens(): Block[] {
  return [
    table(
      ["Card", "Omen"],
      OMENS.map((omen, number) => [`${number}. ${MAJOR_NAMES[number]}`, omen]),
    ),
  ];
}

function characters({ labels }: Setting): Block[] {
  const rows = READY_MADE.map(({ name, concept, proficiency, wants, carries }) => {
    const skilled = proficiency ? actionLabel(proficiency, labels) : "None";
    const lines = [`**Proficiency:** ${skilled}`, `**Wants:** ${wants}`, `**Carries:** ${carries}`];
    return [captionedCell(name, concept), linesCell(lines.map(richText))];
  });
  return [table(["Character", "What they bring"], rows)];
}

export const colorsTables = {
  actions,
  decks,
  specialCards,
  obstacles: (game: Setting): Block[] => prompts(OBSTACLES, game),
  costs: (game: Setting): Block[] => prompts(COSTS, game),
  omens,
  summary: ({ rules, labels }: Setting): Block[] =>
    summaryTable(summarySections(rules as ColorsRules, labels)),
  characters,
};
