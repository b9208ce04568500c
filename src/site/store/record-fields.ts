import { z } from "zod";

/** What every stored record has. The id ends up in a storage key. */
export const shelvedFields = {
  id: z.string().regex(/^[\w-]{1,64}$/, "this is not an id."),
  updated: z.iso.datetime("this is not a date and time."),
};

/** One shelf per game, so that every component on a page shares what it has read. */
export function oncePerGame<G extends { readonly id: string }, T>(make: (game: G) => T): (game: G) => T {
  const made = new Map<string, T>();
  return (game) => {
    const shelf = made.get(game.id) ?? make(game);
    made.set(game.id, shelf);
    return shelf;
  };
}
