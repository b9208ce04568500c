import { without } from "../../../cards/without.ts";
import { needsName, roleOf } from "../../../games/colors/card-role.ts";
import { ratingCardCount } from "../../../games/colors/challenge.ts";
import { deckCards, DECK_NAMES } from "../../../games/colors/decks.ts";
import {
  answerChallenge,
  type ChallengeAnswer,
  type ChallengeQuestion,
} from "../../../games/colors/questions/challenge.ts";
import { ACTIONS } from "../../../games/colors/ruleset.ts";
import { maxPlayers } from "../../../games/colors/table.ts";
import { actionLabel } from "../../../games/colors/wording/actions.ts";
import type { Labels } from "../../../games/ruleset.ts";
import { listOf } from "../../../input/choices.ts";
import { counted } from "../../../input/words.ts";
import { fraction } from "../../../odds/fraction.ts";
import { formatPercent } from "../../../odds/percent.ts";
import type { Desk, Field, Play, Slot } from "../../examples/desk.ts";
import { stacked } from "../../examples/supply.ts";
import type { Outcome } from "../../tree.ts";
import { anyCardView } from "../any-card-view.ts";
import { actionField, backOf, cardChoices } from "./controls.ts";
import { colorsStep } from "./steps.ts";
import { withWholeDeck } from "./translate.ts";

function outcomeOf({ rating, action, matching }: ChallengeAnswer, labels: Labels): Outcome {
  if (action === null)
    return { headline: "No challenge", detail: "There is no number card to turn.", tone: "plain" };
  const names = listOf(matching.map((id) => actionLabel(id, labels)));
  const detail =
    matching.length === ACTIONS.length
      ? "Every action matches."
      : matching.length > 1
        ? `${names} match.`
        : `Only ${names} matches.`;
  return { headline: `${actionLabel(action, labels)}, rated ${rating}`, detail, tone: "plain" };
}

export function challengeDesk(state: Play<ChallengeQuestion>, labels: Labels): Desk {
  const { question, turning, shown = 0 } = state;
  const { rules, players = 1, names = [] } = question;
  const answer = answerChallenge(question);
  const unfinished = turning === true && shown < answer.turned.length;
  const turned = unfinished ? answer.turned.slice(0, shown) : answer.turned;
  const numbers = ratingCardCount(players, rules);

  function changed(change: Partial<ChallengeQuestion>, mode: Partial<Play> = {}): Play<ChallengeQuestion> {
    return { ...state, turning: unfinished, ...mode, question: withWholeDeck({ ...question, ...change }) };
  }

  const slots = turned.map((card, index): Slot => ({
    card: anyCardView(card),
    choices: () =>
      cardChoices(rules, turned.slice(0, index), (picked) =>
        changed({ deck: question.deck.with(index, picked) }),
      ),
  }));
  const nameFields = turned
    .filter((card) => needsName(roleOf(card, rules)))
    .map((_, index) =>
      actionField(`Named for Wild ${index + 1}`, names[index], { rules, labels }, (action) =>
        changed({ names: action && names.with(index, action) }),
      ),
    );
  const playersField: Field = {
    kind: "number",
    label: "Players",
    value: players,
    least: 1,
    most: maxPlayers(rules),
    set: (typed) => changed({ players: typed }),
  };
  const left = without(deckCards(rules.deck), unfinished ? turned : []);
  const chance = formatPercent(
    fraction(left.filter((card) => roleOf(card, rules).kind === "number").length, left.length),
  );
  const steps = answer.steps.slice(0, turned.length).map((step) => colorsStep(step, labels));
  const hidden = { turning: true, shown: 0 };
  return {
    answer,
    setup: `A challenge turned from ${DECK_NAMES[rules.deck]}${numbers > 1 ? `, for ${counted(players, "player")}` : ""}`,
    rows: [{ label: "Turned", slots, faceDown: unfinished ? backOf(rules) : undefined }],
    chance: `Before it is turned, the ${unfinished && shown > 0 ? "next" : "first"} card has a ${chance} chance of giving a number.`,
    steps:
      unfinished || answer.rating === null
        ? steps
        : [...steps, { text: "Rating", amount: String(answer.rating), sum: true }],
    outcome: unfinished
      ? {
          headline: "Turn a card",
          detail: `Keep turning until ${numbers > 1 ? `${numbers} number cards show` : "a number card shows"}.`,
          tone: "plain",
        }
      : outcomeOf(answer, labels),
    fieldGroups: [{ label: "", fields: [...(numbers > 1 ? [playersField] : []), ...nameFields] }],
    turn: unfinished ? () => changed({}, { shown: shown + 1 }) : undefined,
    replay: unfinished ? undefined : () => changed({}, hidden),
    deal: (seed) => changed({ deck: stacked([], deckCards(rules.deck), seed) }, hidden),
  };
}
