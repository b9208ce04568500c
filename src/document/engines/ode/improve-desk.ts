import { USUAL_CAP } from "../../../games/ode/figures.ts";
import { improvementDeck } from "../../../games/ode/improvement.ts";
import { improveOdds } from "../../../games/ode/odds/improve-odds.ts";
import {
  answerImprove,
  type ImproveAnswer,
  type ImproveQuestion,
} from "../../../games/ode/questions/improve.ts";
import { ATTRIBUTES } from "../../../games/ode/ruleset.ts";
import { nameOf } from "../../../games/ode/wording/words.ts";
import type { Labels } from "../../../games/ruleset.ts";
import { formatPercent } from "../../../odds/percent.ts";
import type { Desk, Field, Play } from "../../examples/desk.ts";
import { stacked } from "../../examples/supply.ts";
import type { Outcome } from "../../tree.ts";
import { attributeField, turnedRows } from "./sides.ts";
import { sumSteps, undecided, verdictWords } from "./verdicts.ts";

function outcomeOf({ improves, setback, steps }: ImproveAnswer, labels: Labels): Outcome {
  const detail = verdictWords(steps, labels);
  if (improves)
    return {
      headline: setback ? "Improved, with a setback" : "Improved",
      detail,
      tone: setback ? "mixed" : "good",
    };
  return { headline: setback ? "A setback" : "No change", detail, tone: setback ? "bad" : "plain" };
}

export function improveDesk(state: Play<ImproveQuestion>, labels: Labels): Desk {
  const { question, turning } = state;
  const { attribute, attributes, cap = USUAL_CAP, rules } = question;
  const answer = answerImprove(question);
  const faceDown = turning === true && state.shown === 0;
  const unfinished = faceDown || (turning === true && answer.mayTurn);
  const turned = faceDown ? [] : answer.turned;
  const deck = improvementDeck(rules);

  function changed(change: Partial<ImproveQuestion>, mode: Partial<Play> = {}): Play<ImproveQuestion> {
    const next = {
      ...question,
      stopAfter: unfinished || answer.mayTurn ? question.stopAfter : undefined,
      ...change,
    };
    return { ...state, turning: unfinished, ...mode, question: { ...next, deck: stacked(next.deck, deck) } };
  }

  const scoreFields = ATTRIBUTES.map((id): Field => ({
    kind: "number",
    label: nameOf(id, labels),
    value: attributes[id],
    least: 1,
    most: Math.max(cap, attributes[id]),
    set: (typed) => changed({ attributes: { ...attributes, [id]: typed } }),
  }));
  const odds = improveOdds(attributes[attribute], rules, cap);
  const toBeat = `The total must beat ${attributes[attribute]}.`;
  const hidden = { turning: true, shown: 0 };
  return {
    answer,
    setup: `A try at raising ${nameOf(attribute, labels)} from ${attributes[attribute]}`,
    rows: turnedRows("Turned", { turned, earlier: [], deck, awaitsCard: unfinished }, (index, card) =>
      changed({ deck: question.deck.with(index, card) }),
    ),
    chance: `Before a card is turned: ${formatPercent(odds.improves)} to improve, ${formatPercent(odds.setback)} for a setback.`,
    steps: faceDown ? [] : sumSteps(answer.steps, labels, answer.total, unfinished),
    outcome: faceDown
      ? { headline: "Turn a card", detail: toBeat, tone: "plain" }
      : unfinished
        ? undecided(toBeat)
        : outcomeOf(answer, labels),
    fieldGroups: [
      {
        label: "",
        fields: [
          attributeField(attribute, labels, (chosen) => changed({ attribute: chosen })),
          ...scoreFields,
        ],
      },
    ],
    turn: unfinished ? () => changed({ stopAfter: turned.length }, { shown: undefined }) : undefined,
    stop: unfinished && !faceDown ? () => changed({}, { turning: false }) : undefined,
    replay: unfinished ? undefined : () => changed({ stopAfter: 0 }, hidden),
    deal: (seed) => changed({ deck: stacked([], deck, seed), stopAfter: 0 }, hidden),
  };
}
