import { parsePlayingCard, type PlayingCard } from "../../../cards/playing-card.ts";
import * as figures from "../../../games/ode/figures.ts";
import { LIMITS } from "../../../games/ode/limits.ts";
import type { Attribute } from "../../../games/ode/ruleset.ts";
import { suitNameOf } from "../../../games/ode/wording/words.ts";
import type { EngineParts } from "../engine-parts.ts";
import { playingCardView } from "../playing-card-view.ts";
import { odeExamples } from "./examples.ts";

export const odeParts: EngineParts = {
  ...odeExamples,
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
  suit: (id) => suitNameOf(id as Attribute),
  parseCard: parsePlayingCard,
  cardSpellings: '"QD", "10H" or "Joker"',
  cardView: (card) => playingCardView(card as PlayingCard),
  difficulty: { field: "target", least: 1, most: LIMITS.target },
  ladderFor: { prop: "bonus", least: 0, most: 20 },
};
