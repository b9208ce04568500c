import type { GameFolder, Project } from "../project/project.ts";
import { routeOf, type ToolName } from "../project/routes.ts";

export interface Tool {
  readonly name: ToolName;
  readonly title: string;
  readonly description: string;
  /** Whether a game with a deck of its own but no engine has it too. */
  readonly forAnyDeck?: boolean;
}

export const TOOLS: readonly Tool[] = [
  {
    name: "play",
    title: "Play table",
    description: "Deal, play and keep score on one device, alone or around a table.",
  },
  {
    name: "characters",
    title: "Characters",
    description: "Make characters, keep them up to date, and print their sheets.",
  },
  {
    name: "odds",
    title: "Odds",
    description: "See the chances before a card is turned.",
    forAnyDeck: true,
  },
  {
    name: "settings",
    title: "House rules",
    description: "Choose your table's rules once. The text, examples, odds and handouts all follow.",
  },
];

export function toolsOf({ game, deck }: GameFolder): Tool[] {
  return TOOLS.filter(({ forAnyDeck }) => game.engine !== undefined || (forAnyDeck && deck));
}

/** Every address that the site has besides the author's pages. */
export function siteRoutes({ games }: Project): string[] {
  return [
    "/",
    "/downloads/",
    "/deck-odds/",
    ...games.flatMap((folder) => [
      routeOf(folder.game.id),
      ...toolsOf(folder).map(({ name }) => routeOf(folder.game.id, name)),
    ]),
  ];
}
