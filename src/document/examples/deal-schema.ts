import { z } from "zod";
import { parseInput } from "../../input/parse-input.ts";
import { engineOf, shapeOf, wordsProp } from "../components/prop-schemas.ts";
import type { Scope } from "../context.ts";
import { dealKind, MOST_DEALT_PLAYERS, type DealQuestion } from "./deal.ts";
import type { ExampleProps } from "./opening.ts";

function dealsOf(scope: Scope): string[] {
  const { ruleset, desks } = engineOf(scope);
  const prefix = dealKind(ruleset.id, "");
  return Object.keys(desks).flatMap((kind) => (kind.startsWith(prefix) ? [kind.slice(prefix.length)] : []));
}

export const dealShape = shapeOf((scope) => ({
  of: z.enum(dealsOf(scope)),
  title: wordsProp(scope).default(""),
  players: z.int().min(1).max(MOST_DEALT_PLAYERS).default(2),
  seed: z.union([z.string(), z.int()]).default(1),
}));

export function checkDeal(typed: unknown, scope: Scope): ExampleProps {
  const { of, title, players, seed } = parseInput(dealShape(scope), typed);
  const question: DealQuestion = {
    ask: dealKind(engineOf(scope).ruleset.id, of),
    rules: scope.writtenRules,
    seed,
    players,
  };
  return { title, question, pinned: {}, keep: false };
}
