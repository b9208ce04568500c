import { rule, switched, type Catalogue } from "./rule.ts";

export const END_RULES = {
  deckEnd: (rules) =>
    switched(
      rules,
      "deckEnd",
      "author",
      rules.deckEnd === "stop"
        ? "The session ends with the deck."
        : "Reshuffle the discards when the deck runs out.",
    ),
  lastChallenge: (rules) =>
    rule(
      "With no card to take",
      "ruling",
      `${rules.deckEnd === "stop" ? "If the deck runs out during a challenge" : "If the deck and the discards both run out"}, finish the challenge with the hands that you have. On your turn, play one card or pass without discarding.${rules.deckEnd === "stop" ? "" : " Once there are cards again, a short hand is made up as its turn begins."}`,
      "With no card to take, finish the challenge from your hands.",
    ),
} satisfies Catalogue;
