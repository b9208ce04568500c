import { dealScores, isDealtScore } from "../../../games/ode/creation.ts";
import { AVERAGE_SCORE, DEALT_SCORES } from "../../../games/ode/figures.ts";
import { newCharacter, type Character } from "../../../games/ode/character.ts";
import { scoresFrom } from "../../../games/ode/attributes.ts";
import { ATTRIBUTES, type OdeRules } from "../../../games/ode/ruleset.ts";
import type { Played } from "../../../games/ode/table/draft.ts";
import { newTable, packsFor } from "../../../games/ode/table/setup.ts";
import { listOf } from "../../../input/choices.ts";
import { counted } from "../../../input/words.ts";
import { playersField, redealt, type DealQuestion } from "../../examples/deal.ts";
import type { Desk, Play } from "../../examples/desk.ts";
import { wholeNumbers } from "../../whole-numbers.ts";
import { cardBack, playingCardView } from "../playing-card-view.ts";

type Dealing = Play<DealQuestion<OdeRules>>;

/** Average characters, one to each seat, so that a character's number is that of its seat. */
export function dealtTable({ seed, players, rules }: DealQuestion<OdeRules>): Played {
  const average = (name: string): Character =>
    newCharacter({ name, attributes: scoresFrom(() => AVERAGE_SCORE) });
  const seated = wholeNumbers(1, players).map((seat) => ({ character: average(`Player ${seat}`) }));
  return newTable({ seed, rules, players: seated, gmCharacters: [average("A guard")] });
}

export function handsDesk(state: Dealing): Desk {
  const { players, rules } = state.question;
  const { seats, piles } = dealtTable(state.question).table;
  const packs = counted(packsFor(players, rules), "pack");
  const [own, gm] = [seats[0], seats.at(-1)].map((seat) => seat?.hand.length);
  return {
    answer: {},
    setup: `${counted(players, "player")} and the GM, with ${packs}${rules.personalDecks ? " each" : ""}`,
    rows: seats.map(({ name, hand }) => ({
      label: name,
      side: name,
      slots: hand.map((card) => ({ card: playingCardView(card) })),
    })),
    steps: [],
    outcome: {
      headline: `${own} cards for a player, ${gm} for the GM`,
      detail: `That leaves ${piles[0]?.deck.length} in ${rules.personalDecks ? "each player’s" : "the"} deck.`,
      tone: "plain",
    },
    fieldGroups: [{ label: "", fields: [playersField(state)] }],
    deal: (next) => redealt(state, { seed: next }),
  };
}

export function characterDesk(state: Dealing): Desk {
  const { turning, shown = 0 } = state;
  const dealt = dealScores(state.question.seed);
  const unfinished = turning === true && shown < dealt.turned.length;
  const turned = unfinished ? dealt.turned.slice(0, shown) : dealt.turned;
  const scores = dealt.scores.slice(0, turned.filter(isDealtScore).length);
  const hidden = { turning: true, shown: 0 };
  const slots = turned.map((card) => ({
    card: playingCardView(card),
    caption: isDealtScore(card) ? "Keep" : "Skip",
  }));
  const total = scores.reduce((sum, score) => sum + score, 0);
  return {
    answer: dealt,
    setup: `Turning until ${ATTRIBUTES.length} cards show from ${DEALT_SCORES.least} to ${DEALT_SCORES.most}`,
    rows: [{ label: "Turned", slots, faceDown: unfinished ? cardBack("playing") : undefined }],
    steps: [],
    outcome: unfinished
      ? {
          headline: "Turn a card",
          detail: `${counted(ATTRIBUTES.length - scores.length, "score")} to go.`,
          tone: "plain",
        }
      : {
          headline: `Scores of ${listOf(scores.map(String))}`,
          detail: `Place them as you like. They make a health of ${total}.`,
          tone: "plain",
        },
    fieldGroups: [],
    turn: unfinished ? () => ({ ...state, shown: shown + 1 }) : undefined,
    replay: unfinished ? undefined : () => ({ ...state, ...hidden }),
    deal: (seed) => ({ ...redealt(state, { seed }), ...hidden }),
  };
}
