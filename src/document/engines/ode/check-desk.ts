import { without } from "../../../cards/without.ts";
import { mayTurn } from "../../../games/ode/attempt.ts";
import { LIMITS } from "../../../games/ode/limits.ts";
import { checkOdds } from "../../../games/ode/odds/check-odds.ts";
import { answerCheck, type CheckAnswer, type CheckQuestion } from "../../../games/ode/questions/check.ts";
import { figure } from "../../../games/ode/wording/words.ts";
import type { Labels } from "../../../games/ruleset.ts";
import { formatPercent } from "../../../odds/percent.ts";
import type { Desk, Play } from "../../examples/desk.ts";
import { stacked } from "../../examples/supply.ts";
import { playFrom, playRow, sideFields, sideWords, turnedRows, wholeDeck } from "./sides.ts";
import { checkOutcome, sumSteps, undecided, verdictWords } from "./verdicts.ts";

function chanceWords(question: CheckQuestion, turned: CheckAnswer["turned"]): string {
  const { target, rules } = question;
  const attempt = { ...question, turned };
  if (!mayTurn(attempt))
    return `No card is turned here. Flipping the top card blind would succeed ${formatPercent(checkOdds({ ...question, play: [] }, target, rules).success)} of the time.`;
  const { success, complication } = checkOdds(attempt, target, rules);
  const when = turned.length === 0 ? "Before a card is turned" : "If the draw goes on";
  return `${when}: ${formatPercent(success)} to succeed, ${formatPercent(complication)} for a complication.`;
}

export function checkDesk(state: Play<CheckQuestion>, labels: Labels): Desk {
  const { question, turning } = state;
  const { play, target, rules } = question;
  const answer = answerCheck(question);
  const { turned } = answer;
  const unfinished = turning === true && answer.mayTurn;
  const deck = wholeDeck(rules);

  function changed(change: Partial<CheckQuestion>, stillTurning = unfinished): Play<CheckQuestion> {
    const next = {
      ...question,
      stopAfter: stillTurning || answer.mayTurn ? question.stopAfter : undefined,
      ...change,
    };
    return {
      ...state,
      question: { ...next, deck: stacked(next.deck, without(deck, next.play)) },
      turning: stillTurning,
    };
  }

  const margin = Math.abs(answer.margin);
  const standing = `Stopping at ${figure(answer.total)} against ${figure(target)} would be a ${answer.success ? "success" : "failure"}${margin > 0 ? ` by ${margin}` : ""}.`;
  return {
    answer,
    setup: `${sideWords(question, labels)}, against a target of ${figure(target)}`,
    rows: [
      playRow("Played", play, [], rules, (cards) =>
        changed({ play: cards, stopAfter: unfinished ? 0 : undefined }),
      ),
      ...turnedRows("Trump draw", { turned, earlier: play, deck, awaitsCard: unfinished }, (index, card) =>
        changed({ deck: question.deck.with(index, card) }),
      ),
    ],
    chance: chanceWords(question, unfinished ? turned : []),
    steps: sumSteps(answer.steps, labels, answer.joker ? undefined : answer.total, unfinished),
    outcome: unfinished
      ? undecided(standing)
      : checkOutcome(answer.success, answer.complications, verdictWords(answer.steps, labels, state.harms)),
    fieldGroups: [
      {
        label: "",
        fields: [
          {
            kind: "number",
            label: "Target",
            value: target,
            least: 0,
            most: LIMITS.target,
            set: (typed) => changed({ target: typed }),
          },
          ...sideFields(question, labels, changed),
        ],
      },
    ],
    turn: unfinished ? () => changed({ stopAfter: turned.length + 1 }) : undefined,
    stop: unfinished ? () => changed({}, false) : undefined,
    replay:
      !unfinished && mayTurn({ ...question, turned: [] }) ? () => changed({ stopAfter: 0 }, true) : undefined,
    deal(seed) {
      const order = stacked([], deck, seed);
      const dealt = playFrom(order);
      return changed({ play: dealt, deck: order.slice(dealt.length), stopAfter: 0 }, true);
    },
  };
}
