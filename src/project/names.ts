import type { Game } from "./game.ts";

type Named = Pick<Game, "title" | "labels">;

/** What an author may write in braces: `{game}` for the title, and the id of each attribute or action. */
export function namesOf({ title, labels }: Named): ReadonlyMap<string, string> {
  return new Map([...Object.entries(labels), ["game", title]]);
}

/** Braces around anything else stay as they are. */
export function fillNames(text: string, game: Named): string {
  const names = namesOf(game);
  return text.replace(/\{(\w+)\}/g, (whole, id: string) => names.get(id) ?? whole);
}
