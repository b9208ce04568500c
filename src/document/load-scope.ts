import { join } from "node:path";
import { loadCardList } from "../project/card-list/load.ts";
import type { GameFolder } from "../project/project.ts";
import type { Scope } from "./context.ts";
import { ownDeck } from "./deck/own-deck.ts";
import { scopeOf } from "./scope.ts";

/** Reads the game's card list, if it has one. */
export async function loadScope({ game, writtenRules, deck, folder, shownAs }: GameFolder): Promise<Scope> {
  const list =
    deck &&
    (await loadCardList(
      join(folder, deck.file),
      { count: deck.count, sheet: deck.sheet },
      join(shownAs, deck.file),
    ));
  return scopeOf(game, { writtenRules, deck: deck && list && ownDeck(list, game.id, deck.file) });
}
