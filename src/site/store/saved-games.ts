import { z } from "zod";
import { resolveRules, type Rules } from "../../games/ruleset.ts";
import { at } from "../../input/input-error.ts";
import { parseInput } from "../../input/parse-input.ts";
import { recordsOf } from "./engines/engine-records.ts";
import { oncePerGame, shelvedFields } from "./record-fields.ts";
import { makeShelf, type Shelf, type Shelved } from "./shelf.ts";
import { keyPrefix } from "./storage.ts";
import { rulesetOf, type RulesOwner } from "./visitor-rules.ts";

const MOST_MOVES = 20_000;

/** A game is kept as what it takes to play it again, so a save that replays is one that the rules allow. */
export interface SavedGame extends Shelved {
  readonly title: string;
  /** Every switch, as it stood when the game was dealt. */
  readonly rules: Rules;
  readonly setup: unknown;
  readonly seed: string;
  readonly moves: readonly unknown[];
  /** The players' own lines in the log, each after so many moves. */
  readonly journal?: readonly { readonly after: number; readonly text: string }[];
}

const savedGameSchema = z.strictObject({
  ...shelvedFields,
  title: z.string().max(200),
  rules: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  setup: z.unknown(),
  seed: z.string().max(200),
  moves: z.array(z.unknown()).max(MOST_MOVES),
  journal: z
    .array(z.strictObject({ after: z.int().min(0), text: z.string().max(2000) }))
    .max(MOST_MOVES)
    .optional(),
});

export const savedGames = oncePerGame((game: RulesOwner): Shelf<SavedGame> =>
  makeShelf<SavedGame>({
    prefix: keyPrefix(game.id, "game"),
    what: "a saved game",
    parse: (fields) => parseInput(savedGameSchema, fields),
    verify(saved) {
      const rules = at('field "rules"', () => resolveRules(rulesetOf(game), saved.rules));
      recordsOf(game).replay({ ...saved, rules });
    },
  }),
);
