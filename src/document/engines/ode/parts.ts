import { parsePlayingCard, type PlayingCard } from "../../../cards/playing-card.ts";
import * as figures from "../../../games/ode/figures.ts";
import { LIMITS } from "../../../games/ode/limits.ts";
import { difficultyLadder, TRAINED_BONUS } from "../../../games/ode/odds/difficulty.ts";
import type { Attribute, OdeRules } from "../../../games/ode/ruleset.ts";
import { ruleTexts } from "../../../games/ode/wording/rule-texts.ts";
import { suitNameOf } from "../../../games/ode/wording/words.ts";
import { toNumber, type Fraction } from "../../../odds/fraction.ts";
import { formatPercent } from "../../../odds/percent.ts";
import type { Context } from "../../context.ts";
import { signed, table, text } from "../../text.ts";
import type { Cell, Table } from "../../tree.ts";
import type { EngineParts } from "../engine-parts.ts";
import { playingCardView } from "../playing-card-view.ts";
import { odeExamples } from "./examples.ts";
import { odeTables } from "./tables.ts";

function chanceCell(chance: Fraction): Cell {
  return { content: [text(formatPercent(chance))], shade: toNumber(chance) };
}

function ladder(given: number | undefined, { game }: Context): Table {
  const bonus = given ?? TRAINED_BONUS;
  const rungs = difficultyLadder(game.rules as OdeRules, bonus);
  return table(
    ["Difficulty", "Target", "From a hand", "Blind flip"],
    rungs.map(({ name, target, hand, flip }) => [name, target, chanceCell(hand), chanceCell(flip)]),
    {
      note: `Exact chances of success when attribute, skill and modifiers come to ${signed(bonus)}. “From a hand” is the best play from ${figures.PLAYER_HAND} fresh cards.`,
    },
  );
}

export const odeParts: EngineParts = {
  ...odeExamples,
  ruleTexts: ({ rules, labels }) => ruleTexts(rules as OdeRules, labels),
  figures: {
    basicTarget: figures.BASIC_TARGET,
    playerHand: figures.PLAYER_HAND,
    gmBaseHand: figures.GM_BASE_HAND,
    modifierAdvice: figures.MODIFIER_ADVICE,
    skillBonus: figures.SKILL_BONUS,
    skillCount: figures.SKILL_COUNT,
    aceValue: figures.ACE_VALUE,
    faceDraw: figures.FACE_DRAW,
    jokerMargin: figures.JOKER_MARGIN,
    baseDamage: figures.BASE_DAMAGE,
    marginPerDamage: figures.MARGIN_PER_DAMAGE,
    baseScore: figures.BASE_SCORE,
    averageScore: figures.AVERAGE_SCORE,
    giftedScore: figures.GIFTED_SCORE,
    usualCap: figures.USUAL_CAP,
    leastPoints: figures.CREATION_POINTS.least,
    mostPoints: figures.CREATION_POINTS.most,
  },
  tables: odeTables,
  suit: (id) => suitNameOf(id as Attribute),
  parseCard: parsePlayingCard,
  cardSpellings: '"QD", "10H" or "Joker"',
  cardView: (card) => playingCardView(card as PlayingCard),
  difficulty: { field: "target", least: 1, most: LIMITS.target },
  ladder,
  ladderFor: { prop: "bonus", least: 0, most: 20 },
};
