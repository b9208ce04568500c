import { z } from "zod";
import { scoresSchema } from "../character-schema.ts";
import { attributeSchema, targetSchema } from "../field-schemas.ts";
import { LIMITS } from "../limits.ts";
import type { OdeRules } from "../ruleset.ts";
import { carryOut } from "../trump-draw.ts";
import { playFaults, supplyFaults, type Fault } from "./faults.ts";
import type { OpposedQuestion } from "./opposed.ts";
import { cardsSchema, refusing, sideFields } from "./shared-schemas.ts";

const stopAfter = z.int().min(0).optional();
const planFields = { ...sideFields, play: cardsSchema, stopAfter };

const check = z.strictObject({
  ...planFields,
  deck: cardsSchema.default([]),
  target: targetSchema,
});

const opposed = z.strictObject({
  actor: z.strictObject(planFields),
  opponent: z.strictObject(planFields),
  deck: cardsSchema.default([]),
  hitBack: z.boolean().optional(),
});

const improve = z.strictObject({
  attribute: attributeSchema,
  attributes: scoresSchema,
  deck: cardsSchema.min(1),
  stopAfter,
  cap: z.int().min(1).max(LIMITS.score).optional(),
});

/** With a deck each, `deck` holds cards of both, and what one side shows must fit in its own. */
function opposedFaults(
  { actor, opponent, deck }: Omit<OpposedQuestion, "ask" | "rules">,
  rules: OdeRules,
): Fault[] {
  const actorPlay = { path: ["actor", "play"], cards: actor.play };
  const opponentPlay = { path: ["opponent", "play"], cards: opponent.play };
  const faults = [
    ...playFaults(actorPlay),
    ...playFaults(opponentPlay),
    ...supplyFaults(
      [actorPlay, opponentPlay, { path: ["deck"], cards: deck }],
      rules,
      rules.personalDecks ? 2 : 1,
    ),
  ];
  if (faults.length > 0 || !rules.personalDecks) return faults;
  const first = carryOut(actor, deck, rules).attempt.turned;
  const second = carryOut(opponent, deck.slice(first.length), rules).attempt.turned;
  return [
    ...supplyFaults([actorPlay, { path: ["deck"], cards: first }], rules),
    ...supplyFaults([opponentPlay, { path: ["deck"], cards: second, start: first.length }], rules),
  ];
}

export const ruleSchemas = {
  "ode.check": (rules: OdeRules) =>
    refusing(check, (question) => {
      const play = { path: ["play"], cards: question.play };
      return [...playFaults(play), ...supplyFaults([play, { path: ["deck"], cards: question.deck }], rules)];
    }),
  "ode.opposed": (rules: OdeRules) => refusing(opposed, (question) => opposedFaults(question, rules)),
  "ode.improve": (rules: OdeRules) =>
    refusing(improve, ({ deck }) => {
      const joker = deck.indexOf("Joker");
      if (joker < 0) return supplyFaults([{ path: ["deck"], cards: deck }], rules);
      return [
        { path: ["deck", joker], message: "a try at improvement uses no jokers.", hint: "Take it out." },
      ];
    }),
};
