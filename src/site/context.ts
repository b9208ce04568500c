import { plan } from "virtual:deckpress/plan";
import { choicesHint, quote } from "../input/choices.ts";
import { InputError } from "../input/input-error.ts";
import type { GameFolder, Project } from "../project/project.ts";
import { withoutBase } from "./base.ts";
import { type Place, placeAt } from "./navigation.ts";

export const project: Project = plan.project;

/** Where on the site `url` is. */
export function placeOf(url: URL): Place {
  return placeAt(withoutBase(url.pathname), project);
}

/** The game with this id, or else the game whose page `url` is, or else the site's only game. */
export function gameFolderOf(url: URL, id?: string): GameFolder {
  const { games } = project;
  const found =
    id === undefined
      ? (placeOf(url).folder ?? (games.length === 1 ? games[0] : undefined))
      : games.find(({ game }) => game.id === id);
  if (found) return found;
  throw new InputError({
    place: placeOf(url).page?.shownAs ?? url.pathname,
    message: id === undefined ? 'a component here needs game="…".' : `there is no game ${quote(id)}.`,
    hint: choicesHint(
      id,
      games.map(({ game }) => game.id),
    ),
  });
}
