import { type GameFace, openGameDeck } from "../printables/cards/game/game-deck.ts";
import type { GameFolder } from "../project/project.ts";

/** The cards of a game's own deck, if it has one. */
export async function ownFaces(folder: GameFolder): Promise<readonly GameFace[]> {
  return folder.deck ? (await openGameDeck(folder)).faces : [];
}
