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

/** The game with this id, which the page at `url` names. */
export function gameFolderOf(url: URL, id: string): GameFolder {
  const found = project.games.find(({ game }) => game.id === id);
  if (found) return found;
  throw new InputError({
    place: placeOf(url).page?.shownAs ?? url.pathname,
    message: `there is no game ${quote(id)}.`,
    hint: choicesHint(
      id,
      project.games.map(({ game }) => game.id),
    ),
  });
}
