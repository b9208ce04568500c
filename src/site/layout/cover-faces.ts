import type { GameFolder } from "../../project/project.ts";
import { ownFaces } from "../own-faces.ts";
import { lookOf } from "../theme/engine-looks.ts";

const HAND_SIZE = 5;

/** The cards that stand for a game, as names in faces/: some from all through its own deck, or else its engine's. */
export async function coverFaces(folder: GameFolder): Promise<readonly string[]> {
  const faces = await ownFaces(folder);
  if (faces.length === 0) return lookOf(folder.game)?.hand ?? [];
  const spread = Array.from(
    { length: HAND_SIZE },
    (_, index) => faces[Math.floor((index * faces.length) / HAND_SIZE)],
  );
  // The last in the hand lies on top, and that should be the list's first.
  return [...new Set(spread)].reverse().map((face) => `${folder.game.id}/${face?.row}`);
}
