import type { Game } from "../../../project/game.ts";
import { colorsKit } from "./colors/kit.ts";
import { odeKit } from "./ode/kit.ts";
import type { TableKit } from "./table-kit.ts";

const KITS: Readonly<Record<string, TableKit>> = { ode: odeKit, colors: colorsKit };

export function kitOf(game: Game): TableKit {
  const kit = KITS[game.engine ?? ""];
  if (!kit) throw new Error(`The game "${game.id}" has no engine, and so no play table.`);
  return kit;
}
