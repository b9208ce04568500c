import type { Card } from "../../../cards/card.ts";
import { needsName, roleOf } from "../../../games/colors/card-role.ts";
import { MAX_RATING } from "../../../games/colors/challenge.ts";
import { deckCards } from "../../../games/colors/decks.ts";
import { handOdds } from "../../../games/colors/hand-odds.ts";
import { answerScore, type ScoreQuestion } from "../../../games/colors/questions/score.ts";
import type { PileCard } from "../../../games/colors/score.ts";
import { actionLabel, OUTCOME_NAMES } from "../../../games/colors/wording/actions.ts";
import { describeStep } from "../../../games/colors/wording/steps.ts";
import type { Labels } from "../../../games/ruleset.ts";
import { listOf } from "../../../input/choices.ts";
import { formatPercent } from "../../../odds/percent.ts";
import type { Desk, Field, Play, Slot } from "../../examples/desk.ts";
import { stacked } from "../../examples/supply.ts";
import { anyCardView } from "../any-card-view.ts";
import { actionField, cardChoices } from "./controls.ts";
import { colorsStep } from "./steps.ts";

const TONES = { total: "good", mixed: "mixed", short: "bad" } as const;
/** As many as the reader may lay down. An author's own pile may be longer. */
const LONGEST_PILE = 8;

function chanceWords({ rating, action, pile, rules }: ScoreQuestion): string {
  const { success } = handOdds(rating, action, pile[0]?.proficiency, rules);
  if (success.numerator === 0n) return `No single number card can reach ${rating} here.`;
  return `Before a card is played: ${formatPercent(success)} of fresh hands hold a number card that reaches ${rating} by itself.`;
}

export function scoreDesk(state: Play<ScoreQuestion>, labels: Labels): Desk {
  const { question } = state;
  const { rating, action, pile, rules } = question;
  const answer = answerScore(question);
  const cards = pile.map(({ card }) => card);
  const wording = { rules, labels };

  const changed = (change: Partial<ScoreQuestion>): Play<ScoreQuestion> => ({
    ...state,
    question: { ...question, ...change },
  });
  const laid = (card: Card, before?: PileCard): PileCard => ({
    card,
    proficiency: before?.proficiency,
    names: needsName(roleOf(card, rules)) ? (before?.names ?? action) : undefined,
  });

  const slots = pile.map((played, index): Slot => ({
    card: anyCardView(played.card),
    caption: played.proficiency && `Good at ${actionLabel(played.proficiency, labels)}`,
    choices: () =>
      cardChoices(rules, cards.toSpliced(index, 1), (card) =>
        changed({ pile: pile.with(index, laid(card, played)) }),
      ),
    remove: pile.length > 1 ? () => changed({ pile: pile.toSpliced(index, 1) }) : undefined,
  }));
  const another: Slot = {
    choices: () => cardChoices(rules, cards, (card) => changed({ pile: [...pile, laid(card)] })),
  };
  const playerFields = pile.flatMap((played, index): Field[] => {
    const set = (change: Partial<PileCard>): Play =>
      changed({ pile: pile.with(index, { ...played, ...change }) });
    const which = pile.length > 1 ? `, card ${index + 1}` : "";
    const proficiency = actionField(
      `Proficiency${which}`,
      played.proficiency,
      { ...wording, orNone: true },
      (chosen) => set({ proficiency: chosen }),
    );
    if (!needsName(roleOf(played.card, rules))) return [proficiency];
    return [proficiency, actionField(`Named${which}`, played.names, wording, (names) => set({ names }))];
  });
  const further = (question.matching ?? [])
    .filter((id) => id !== action)
    .map((id) => actionLabel(id, labels));
  const verdict = answer.steps.at(-1);
  return {
    answer,
    setup: `${actionLabel(action, labels)}, rated ${rating}${further.length > 0 ? `, with ${listOf(further)} matching too` : ""}`,
    rows: [{ label: "Played", slots: pile.length < LONGEST_PILE ? [...slots, another] : slots }],
    chance: chanceWords(question),
    steps: [
      ...answer.steps.slice(0, -1).map((step) => colorsStep(step, labels)),
      { text: "Total", amount: String(answer.total), sum: true },
    ],
    outcome: {
      headline: OUTCOME_NAMES[answer.outcome],
      detail: verdict ? describeStep(verdict, labels) : "",
      tone: TONES[answer.outcome],
    },
    fieldGroups: [
      {
        label: "",
        fields: [
          {
            kind: "number",
            label: "Rating",
            value: rating,
            least: 0,
            most: MAX_RATING,
            set: (typed) => changed({ rating: typed }),
          },
          actionField("Action", action, wording, (chosen) => changed({ action: chosen ?? action })),
          ...playerFields,
        ],
      },
    ],
    deal(seed) {
      const dealt = stacked([], deckCards(rules.deck), seed).slice(0, Math.max(1, pile.length));
      return changed({ pile: dealt.map((card, index) => laid(card, pile[index])) });
    },
  };
}
