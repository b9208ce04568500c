import type { Card } from "../../../cards/card.ts";
import { without } from "../../../cards/without.ts";
import { needsName, roleOf, type CardRole } from "../../../games/colors/card-role.ts";
import { turnChallenge } from "../../../games/colors/challenge.ts";
import { deckCards } from "../../../games/colors/decks.ts";
import type { ChallengeQuestion } from "../../../games/colors/questions/challenge.ts";
import type { ScoreQuestion } from "../../../games/colors/questions/score.ts";
import { ACTIONS, type Action, type ColorsRules } from "../../../games/colors/ruleset.ts";
import type { PileCard } from "../../../games/colors/score.ts";
import { maxPlayers } from "../../../games/colors/table.ts";
import type { Rules } from "../../../games/ruleset.ts";
import type { AnyQuestion } from "../../context.ts";
import { stacked } from "../../examples/supply.ts";

/** The card of `supply` that does the job of `card`: itself if it still does, else the nearest in kind. */
export function counterpart(
  card: Card,
  wanted: CardRole,
  supply: readonly Card[],
  rules: ColorsRules,
): Card | undefined {
  const fitting = supply.filter((other) => {
    const role = roleOf(other, rules);
    return (
      role.kind === wanted.kind &&
      role.value === wanted.value &&
      (role.action === wanted.action || needsName(role))
    );
  });
  return (
    fitting.find((other) => other === card) ??
    fitting.find((other) => roleOf(other, rules).draws === wanted.draws) ??
    fitting[0]
  );
}

function translated(pile: readonly PileCard[], from: ColorsRules, to: ColorsRules): PileCard[] | undefined {
  const done: PileCard[] = [];
  for (const played of pile) {
    const role = roleOf(played.card, from);
    const action = needsName(role) ? played.names : role.action;
    const supply = without(
      deckCards(to.deck),
      done.map(({ card }) => card),
    );
    const card = counterpart(played.card, { ...role, action }, supply, to);
    if (!card) return undefined;
    done.push({ ...played, card, names: needsName(roleOf(card, to)) ? action : undefined });
  }
  return done;
}

/** With the rest of the deck below its cards, and a name ready for each colour change that could turn up. */
export function withWholeDeck(question: ChallengeQuestion): ChallengeQuestion {
  const names = ACTIONS.map((action, index) => question.names?.[index] ?? action);
  return { ...question, deck: stacked(question.deck, deckCards(question.rules.deck)), names };
}

function adaptChallenge(question: ChallengeQuestion, rules: ColorsRules): ChallengeQuestion | undefined {
  const { deck, names = [], players = 1 } = question;
  const { steps, wants } = turnChallenge(deck, names, players, question.rules);
  const turned = steps.map((step): PileCard => ({
    card: step.card,
    names: step.effect === "adds" ? step.action : undefined,
  }));
  const cards = translated(turned, question.rules, rules);
  if (!cards || players > maxPlayers(rules)) return undefined;
  const adapted = {
    ...question,
    rules,
    deck: cards.map(({ card }) => card),
    names: cards.flatMap(({ names }): Action[] => (names ? [names] : [])),
  };
  // Other rules may turn more cards than the example lists.
  return wants ? adapted : withWholeDeck(adapted);
}

function adaptScore(question: ScoreQuestion, rules: ColorsRules): ScoreQuestion | undefined {
  const pile = translated(question.pile, question.rules, rules);
  return pile && { ...question, rules, pile };
}

export function adapt(question: AnyQuestion, rules: Rules): AnyQuestion | undefined {
  if (Object.entries(rules).every(([name, value]) => question.rules?.[name] === value)) return question;
  if (question.ask === "colors.challenge")
    return adaptChallenge(question as ChallengeQuestion, rules as ColorsRules);
  if (question.ask === "colors.score") return adaptScore(question as ScoreQuestion, rules as ColorsRules);
  return { ...question, rules };
}
