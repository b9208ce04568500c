import { defineRouteMiddleware, type StarlightRouteData } from "@astrojs/starlight/route-data";
import type { Page } from "../project/project.ts";
import { withBase } from "./base.ts";
import { placeOf, project } from "./context.ts";
import { directionOf, siteName } from "./navigation.ts";

function linkTo(page: Page | undefined): StarlightRouteData["pagination"]["next"] {
  return (
    page && {
      type: "link",
      label: page.label,
      href: withBase(page.route),
      isCurrent: false,
      badge: undefined,
      attrs: {},
    }
  );
}

/** Gives each page its own game's titles, language and neighbours, where Starlight knows only one site. */
export const onRequest = defineRouteMiddleware(({ url, locals: { starlightRoute: route } }) => {
  const { folder, page, pages, translation } = placeOf(url);
  const data = { ...route.entry.data, ...(page && { title: page.title, description: page.description }) };
  if (route.isFallback) data.pagefind = false;
  route.entry = { ...route.entry, data };

  const owner = folder?.game.title ?? siteName(project);
  const title = data.title === owner ? owner : `${data.title} · ${owner}`;
  const description = data.description ?? folder?.game.tagline;
  for (const { tag, attrs = {} } of route.head) {
    if (tag !== "meta") continue;
    if (attrs["property"] === "og:title") attrs["content"] = title;
    if (attrs["name"] === "description" || attrs["property"] === "og:description")
      attrs["content"] = description;
  }
  // Starlight writes a title as markup, so Head.astro writes it instead.
  route.head = route.head.filter(({ tag }) => tag !== "title");
  route.siteTitle = title;

  if (folder) {
    route.lang = translation ?? folder.game.language;
    route.dir = directionOf(route.lang);
    const lang = page?.language ?? folder.game.language;
    route.entryMeta = { ...route.entryMeta, lang, dir: directionOf(lang) };
  }
  const index = page ? pages.indexOf(page) : -1;
  if (index >= 0) route.pagination = { prev: linkTo(pages[index - 1]), next: linkTo(pages[index + 1]) };
  if (index < 0) route.toc = undefined;
});
