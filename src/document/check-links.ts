import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { choicesHint, nearest, quote } from "../input/choices.ts";
import type { Problem } from "../input/input-error.ts";
import { decodedUrl, resolveLink } from "../project/links.ts";
import { pagesOfProject, type Page, type Project } from "../project/project.ts";
import type { Reference } from "./read/check-tree.ts";
import { linePlace } from "./read/parse-page.ts";

interface Destinations {
  readonly project: Project;
  /** Addresses that the site has besides the author's pages. */
  readonly otherRoutes: readonly string[];
  /** Absent for a page that could not be read. */
  readonly anchors: ReadonlyMap<Page, readonly string[]>;
}

/** Printables and card faces, which do not exist yet when pages are checked. */
const MADE_BY_THE_BUILD = /^\/(print|faces)\/.+\.\w+$/;

/** The site gives every page's title this anchor. */
const TOP = "_top";

function fault(
  { kind, url }: Reference,
  from: Page,
  { project, otherRoutes, anchors }: Destinations,
): Omit<Problem, "place"> | undefined {
  const target = resolveLink(url, from, project);
  if (!target) return undefined;
  const { route, hash, page } = target;
  const isPublic = (path: string): boolean =>
    project.publicFolder !== undefined && existsSync(join(project.publicFolder, path));
  const isOurs = otherRoutes.includes(route) || MADE_BY_THE_BUILD.test(route);
  if (kind === "image") {
    if (
      url.startsWith("/") ? isPublic(route) || isOurs : existsSync(join(dirname(from.file), decodedUrl(url)))
    )
      return undefined;
    return {
      message: `there is no picture ${quote(url)}.`,
      hint: 'Name it from this page\'s folder, as in "./art/map.png".',
    };
  }
  if (page) {
    const known = anchors.get(page);
    if (hash === "" || hash === TOP || !known || known.includes(hash)) return undefined;
    const hint =
      known.length > 0
        ? choicesHint(
            `#${hash}`,
            known.map((anchor) => `#${anchor}`),
          )
        : "It has no headings, so link to the page itself.";
    return { message: `the link ${quote(url)} names no heading of ${page.shownAs}.`, hint };
  }
  if (isOurs || isPublic(route.endsWith("/") ? `${route}index.html` : route)) return undefined;
  const guess = nearest(route, [...pagesOfProject(project).map((other) => other.route), ...otherRoutes]);
  return {
    message: `the link ${quote(url)} leads nowhere.`,
    hint: `${guess ? `Did you mean ${quote(guess)}? ` : ""}Link to a page by its file, as in "./rules.mdx", or to another site with https://.`,
  };
}

export function deadLinks(
  from: Page,
  references: readonly Reference[],
  destinations: Destinations,
): Problem[] {
  return references.flatMap((reference) => {
    const found = fault(reference, from, destinations);
    return found ? [{ place: linePlace(from.shownAs, reference.line), ...found }] : [];
  });
}
