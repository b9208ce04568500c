import { type Page, pagesOfProject, type Project } from "./project.ts";
import { PAGE_EXTENSION, pageAddress, routeOf } from "./routes.ts";

export interface LinkTarget {
  /** An address on the site, without the base. */
  readonly route: string;
  /** With its `?`, or empty. */
  readonly search: string;
  /** Without its `#`. */
  readonly hash: string;
  /** The author's page at that address, if there is one. */
  readonly page?: Page;
}

const EXTERNAL = /^([a-z][a-z\d+.-]*:|\/\/)/i;
const FILE_NAME = /\.[a-z\d]+$/i;

/** Undoes the escapes in an address. One with a stray `%` is taken as it is written. */
export function decodedUrl(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function follow(path: string, from: string): string {
  return decodedUrl(
    new URL(path, `https://site${from.split("/").map(encodeURIComponent).join("/")}`).pathname,
  );
}

function routeTo(path: string, from: Page, project: Project): string {
  if (path === "") return from.route;
  if (PAGE_EXTENSION.test(path)) {
    const source = from.file.slice(project.contentFolder.length).replaceAll("\\", "/");
    return pageAddress(follow(path, source).slice(1)).route;
  }
  const route = follow(path, from.route);
  return route.endsWith("/") || FILE_NAME.test(route) ? route : `${route}/`;
}

/** The page that stands in where `route` is in a translation that lacks it. */
function originalAt(route: string, { games }: Project): Page | undefined {
  for (const { game, pages, translations } of games) {
    for (const { language } of translations) {
      const page = pages.find(({ slug }) => routeOf(language.toLowerCase(), game.id, slug) === route);
      if (page) return page;
    }
  }
  return undefined;
}

/** Follows a link written on a page: to a page's file, or to an address on the site. Nothing for another site. */
export function resolveLink(href: string, from: Page, project: Project): LinkTarget | undefined {
  if (EXTERNAL.test(href)) return undefined;
  const [, path = "", search = "", hash = ""] = /^([^?#]*)([^#]*)#?(.*)$/s.exec(href) ?? [];
  const route = routeTo(path, from, project);
  const page = pagesOfProject(project).find((other) => other.route === route) ?? originalAt(route, project);
  return { route, search, hash: decodedUrl(hash), page };
}
