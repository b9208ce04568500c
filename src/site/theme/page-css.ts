import type { GameFolder, Project } from "../../project/project.ts";
import { siteTheme } from "../navigation.ts";
import { bandOf } from "./engine-looks.ts";
import { fontFaceCss, themeCss } from "./theme-css.ts";

/** Outside a game, a wide page's header holds all the navigation that there is. */
const NO_SIDEBAR =
  "@media (min-width:50rem){html:root{--sl-content-inline-start:0}nav.sidebar{display:none}}";

function gameCss(folder: GameFolder, base: string, selector?: string): string {
  const band = `${selector ?? ":root"}{--dp-band:${bandOf(folder.game)}}`;
  return fontFaceCss(folder, base) + themeCss(folder.game.theme, folder.fonts, selector) + band;
}

/** The look of a game's page, or of a page between games, where `data-game` gives any element a game's look. */
export function pageCss(project: Project, folder: GameFolder | undefined, base: string): string {
  const only = folder ?? (project.games.length === 1 ? project.games[0] : undefined);
  const suits = `@font-face{font-family:"Card Suits";src:url(${base}/fonts/suits.ttf);unicode-range:U+2660-2667}`;
  const frame = folder ? suits : suits + NO_SIDEBAR;
  if (only) return frame + gameCss(only, base);
  return [
    frame,
    themeCss(siteTheme(project)),
    `:root{--dp-band:${bandOf(undefined)}}`,
    ...project.games.map((each) => gameCss(each, base, `[data-game="${each.game.id}"]`)),
  ].join("");
}
