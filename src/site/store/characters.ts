import { z } from "zod";
import { parseInput } from "../../input/parse-input.ts";
import { recordsOf, type AnyCharacter } from "./engines/engine-records.ts";
import { oncePerGame, shelvedFields } from "./record-fields.ts";
import { makeShelf, type Shelf, type Shelved } from "./shelf.ts";
import { keyPrefix } from "./storage.ts";
import type { RulesOwner } from "./visitor-rules.ts";

export interface SavedCharacter<Character = AnyCharacter> extends Shelved {
  readonly character: Character;
}

const shelfOf = oncePerGame((game: RulesOwner): Shelf<SavedCharacter> => {
  const schema = z.strictObject({
    ...shelvedFields,
    character: recordsOf(game).character,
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
