import type { Game } from "../../project/game.ts";
import type { GameFolder } from "../../project/project.ts";
import type { ToolName } from "../../project/routes.ts";
import { project } from "../context.ts";
import { toolsOf } from "../tool-list.ts";

interface ToolPath {
  params: { game: string };
  props: { game: Game; folder: GameFolder };
}

/** A page for each game that has this tool. */
export function toolPaths(tool: ToolName): ToolPath[] {
  return project.games
    .filter((folder) => toolsOf(folder).some(({ name }) => name === tool))
    .map((folder) => ({ params: { game: folder.game.id }, props: { game: folder.game, folder } }));
}
