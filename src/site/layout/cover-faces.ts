import type { GameFolder } from "../../project/project.ts";
import { lookOf } from "../theme/engine-looks.ts";

/** The cards that stand for a game, as names in faces/. */
export async function coverFaces({ game }: GameFolder): Promise<readonly string[]> {
  return lookOf(game)?.hand ?? [];
}
