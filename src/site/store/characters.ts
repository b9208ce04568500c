import { z } from "zod";
import { parseInput } from "../../input/parse-input.ts";
import { recordsOf, type AnyCharacter } from "./engines/engine-records.ts";
import { oncePerGame, shelvedFields } from "./record-fields.ts";
import { makeShelf, type Shelf, type Shelved } from "./shelf.ts";
import { keyPrefix } from "./storage.ts";
import type { RulesOwner } from "./visitor-rules.ts";

const makingSchema = z.strictObject({
  /** With "free", the scores are whatever the GM allows. */
  method: z.enum(["points", "dealt", "free"]),
  /** Of the deal, so that its cards can be shown again. */
  seed: z.string().max(64).optional(),
});

export type Making = z.output<typeof makingSchema>;

export interface SavedCharacter<Character = AnyCharacter> extends Shelved {
  readonly character: Character;
  /** How the character is being made. Absent once they are ready to play. */
  readonly making?: Making;
}

const shelfOf = oncePerGame((game: RulesOwner): Shelf<SavedCharacter> => {
  const schema = z.strictObject({
    ...shelvedFields,
    character: recordsOf(game).character,
    making: makingSchema.optional(),
  });
  return makeShelf({
    prefix: keyPrefix(game.id, "character"),
    what: "a character",
    parse: (fields) => parseInput(schema, fields),
  });
});

/** `Character` is the character type of the game's engine, whose schema has checked every item. */
export function characters<Character = AnyCharacter>(game: RulesOwner): Shelf<SavedCharacter<Character>> {
  return shelfOf(game) as unknown as Shelf<SavedCharacter<Character>>;
}
