import type { Project } from "../../project/project.ts";
import { routeOf } from "../../project/routes.ts";
import type { Place } from "../navigation.ts";

export interface SiteLink {
  readonly label: string;
  readonly route: string;
  readonly current: boolean;
}

/** The ways in that every page offers. */
export function siteLinks({ games }: Project, place: Place): SiteLink[] {
  const page = (label: string, route: string): SiteLink => ({ label, route, current: place.route === route });
  return [
    ...games.map((folder) => ({
      label: games.length === 1 ? "Rules" : folder.game.title,
      route: routeOf(folder.game.id),
      current: folder === place.folder,
    })),
    page("Downloads", "/downloads/"),
    page("Deck odds", "/deck-odds/"),
    ...(import.meta.env.DEV ? [page("Preview", "/preview/")] : []),
  ];
}
