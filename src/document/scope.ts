import { answer } from "../ask/answer.ts";
import { defaultRules } from "../games/ruleset.ts";
import type { AnyQuestion, OwnDeck, Scope, Setting } from "./context.ts";
import { findEngine } from "./engines/engines.ts";

const MOST_REMEMBERED = 5000;

/**
 * A build asks each question several times over: to check a page, to draw it, and for each of its books. Astro loads
 * a copy of this module of its own, so the answers are kept where both copies find them.
 */
const answers = ((globalThis as Record<symbol, Map<string, object> | undefined>)[
  Symbol.for("deckpress.answers")
] ??= new Map<string, object>());

function rememberedAnswer(question: AnyQuestion): object {
  const key = JSON.stringify(question);
  const found = answers.get(key) ?? (answer as (question: AnyQuestion) => object)(question);
  if (answers.size >= MOST_REMEMBERED) answers.clear();
  answers.set(key, found);
  return found;
}

export function scopeOf(
  { id, title, credits, engine, rules, labels }: Setting,
  { writtenRules = rules, deck }: Pick<Partial<Scope>, "writtenRules"> & { deck?: OwnDeck } = {},
): Scope {
  return {
    game: { id, title, credits, engine, rules, labels },
    engine: findEngine(engine),
    deck,
    writtenRules,
    answer: rememberedAnswer,
  };
}

/** A page may quote an engine that is not its game's. It is then asked under its standard rules and names. */
export function scopeForQuestion(kind: unknown, scope: Scope): Scope {
  const engine = typeof kind === "string" ? findEngine(kind.split(".")[0]) : undefined;
  if (!engine || engine === scope.engine) return scope;
  const { ruleset } = engine;
  const labels = { ...ruleset.labels, ...scope.game.labels };
  return scopeOf(
    { ...scope.game, engine: ruleset.id, rules: defaultRules(ruleset), labels },
    { deck: scope.deck },
  );
}
