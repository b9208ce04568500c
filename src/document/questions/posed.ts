import type { Rules } from "../../games/ruleset.ts";
import { listOf } from "../../input/choices.ts";
import type { AnyQuestion, Setting } from "../context.ts";
import type { QuestionParts } from "../engines/engine-parts.ts";

/** A question as a page poses it. */
export interface Posed {
  /** Checked, under the rules that it was written for. */
  readonly question: AnyQuestion;
  /** The switches that it cannot do without, whatever rules are in force. */
  readonly pinned: Rules;
}

/** The question under the rules in force or, if their deck has no such cards, as it was written. */
export function inForce({ question, pinned }: Posed, game: Setting, engine?: QuestionParts): AnyQuestion {
  if (!engine || !question.ask.startsWith(`${engine.ruleset.id}.`)) return question;
  return engine.adapt(question, { ...game.rules, ...pinned }) ?? question;
}

/** Words the switches in which a question departs from the rules in force. Empty if it does not. */
export function departures({ rules = {} }: AnyQuestion, game: Setting, engine?: QuestionParts): string {
  const phrases = Object.entries(engine?.ruleset.switches ?? {}).flatMap(([name, { title, options }]) => {
    const option = options.find(({ value }) => value === rules[name] && value !== game.rules[name]);
    return option ? [`“${title}: ${option.label}”`] : [];
  });
  return listOf(phrases);
}
