import { isColorCard, parseCard, type Card } from "../../../cards/card.ts";
import { roleOf } from "../../../games/colors/card-role.ts";
import { deckCards, suitName } from "../../../games/colors/decks.ts";
import type { Rung } from "../../../games/colors/difficulty.ts";
import { PARTY_LIMITS } from "../../../games/colors/limits.ts";
import type { LadderQuestion } from "../../../games/colors/questions/party.ts";
import { colorsRuleset, type Action, type ColorsRules } from "../../../games/colors/ruleset.ts";
import { PROFICIENCY_BONUS } from "../../../games/colors/score.ts";
import { HAND_SIZE } from "../../../games/colors/table.ts";
import { ruleTexts } from "../../../games/colors/wording/rule-texts.ts";
import { defaultRules } from "../../../games/ruleset.ts";
import { counted } from "../../../input/words.ts";
import { estimatePoint } from "../../charts/chart.ts";
import type { Context } from "../../context.ts";
import { simulationNote } from "../../questions/figures.ts";
import { table, text } from "../../text.ts";
import type { Table } from "../../tree.ts";
import { wholeNumbers } from "../../whole-numbers.ts";
import type { EngineParts } from "../engine-parts.ts";
import { anyCardView } from "../any-card-view.ts";
import { colorsExamples } from "./examples.ts";
import { colorsTables } from "./tables.ts";
import { counterpart } from "./translate.ts";

/** More than any party reaches. */
const HIGHEST_RATING = 1000;

function inDeck(card: Card, rules: ColorsRules): Card {
  if (rules.deck === "colors" || !isColorCard(card)) return card;
  return counterpart(card, roleOf(card, defaultRules(colorsRuleset)), deckCards(rules.deck), rules) ?? card;
}

/** For one size of party, the ratings with their chances. Otherwise the ratings for every size. */
function ladder(players: number | undefined, { game, answer }: Context): Table {
  const rungsFor = (size: number): readonly Rung[] => {
    const question: LadderQuestion = {
      ask: "colors.ladder",
      players: size,
      rules: game.rules as ColorsRules,
    };
    return (answer(question) as { rungs: readonly Rung[] }).rungs;
  };
  const sizes = players === undefined ? wholeNumbers(1, PARTY_LIMITS.players) : [players];
  const ladders = sizes.map(rungsFor);
  const [rungs = []] = ladders;
  const simulated = simulationNote(
    ladders.flat().map(({ success }) => estimatePoint(success)),
    "chance",
  );
  if (players === undefined)
    return table(
      ["Players", ...rungs.map(({ name, aim }) => `${name} (${Math.round(aim * 100)}%)`)],
      ladders.map((row, index) => [index + 1, ...row.map(({ rating }) => rating)]),
      {
        note: `The rating that is won nearest to that often, with hands as they are over a whole session. ${simulated}`,
      },
    );
  return table(
    ["Difficulty", "Rating", "Won"],
    rungs.map(({ name, rating, success }) => [
      name,
      rating,
      { content: [text(`${estimatePoint(success).text}%`)], shade: success.estimate },
    ]),
    { note: `For ${counted(players, "player")}, with hands as they are over a whole session. ${simulated}` },
  );
}

export const colorsParts: EngineParts = {
  ...colorsExamples,
  ruleTexts: ({ rules, labels }) => ruleTexts(rules as ColorsRules, labels),
  figures: { handSize: HAND_SIZE, proficiencyBonus: PROFICIENCY_BONUS },
  tables: colorsTables,
  suit: (id, { rules }) => suitName(id as Action, (rules as ColorsRules).deck),
  parseCard,
  cardSpellings: '"red-7", "blue-skip", "wild", "QD" or "cups-page"',
  cardView: (card, rules) => anyCardView(rules ? inDeck(card as Card, rules as ColorsRules) : (card as Card)),
  difficulty: { field: "rating", least: 0, most: HIGHEST_RATING },
  ladder,
  ladderFor: { prop: "players", least: 1, most: PARTY_LIMITS.players, asks: "colors.ladder" },
};
