import type { Game } from "../../../project/game.ts";
import type { AnyCharacter } from "../../store/engines/engine-records.ts";
import { colorsKit } from "./colors/kit.tsx";
import type { CharacterKit } from "./kit.ts";
import { odeKit } from "./ode/kit.tsx";

const KITS: Readonly<Record<string, unknown>> = { ode: odeKit, colors: colorsKit };

export function kitOf(game: Game): CharacterKit<AnyCharacter> {
  const kit = KITS[game.engine ?? ""];
  if (!kit) throw new Error(`The game "${game.id}" has no engine, and so no characters.`);
  // The store hands a kit only characters that its own engine's schema has passed.
  return kit as CharacterKit<AnyCharacter>;
}
