import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import preact from "@astrojs/preact";
import starlight from "@astrojs/starlight";
import type { AstroIntegration, InjectedRoute } from "astro";
import type { Project } from "../project/project.ts";
import { remarkComponents } from "./components/remark-components.ts";
import { remarkHomeComponents } from "./home/remark-home-components.ts";
import { directionOf, languageName, siteName, translationTags } from "./navigation.ts";
import type { SitePlan } from "./plan.ts";
import { rehypeLinks } from "./rehype-links.ts";
import { scriptBundle } from "./script-bundle.ts";
import { toolsOf } from "./tool-list.ts";
import { distantComponents, vitePlugin } from "./vite-plugin.ts";

const OVERRIDES = [
  "Head",
  "Header",
  "Sidebar",
  "PageTitle",
  "Footer",
  "ThemeProvider",
  "MarkdownContent",
  "ContentPanel",
] as const;

function own(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

function routesOf({ project: { home, games }, previews }: SitePlan): InjectedRoute[] {
  const tools = new Set(games.flatMap(toolsOf).map(({ name }) => name));
  const routes: [pattern: string, file: string, wanted?: boolean][] = [
    ...[...tools].map((name): [string, string] => [`[game]/${name}`, `tools/${name}/page.astro`]),
    ["deck-odds", "tools/odds/deck-odds.astro"],
    ["", "home/default-home.astro", !home],
    ["[game]", "layout/default-game.astro", games.some(({ pages }) => pages[0]?.slug !== "")],
    ["preview", "preview/page.astro", previews !== undefined],
  ];
  return routes
    .filter(([, , wanted = true]) => wanted)
    .map(([pattern, file]) => ({ pattern: `/${pattern}`, entrypoint: own(file) }));
}

function starlightFor({ project, complete }: SitePlan): AstroIntegration {
  const locale = (lang: string): { lang: string; label: string; dir: "ltr" | "rtl" } => ({
    lang,
    label: languageName(lang),
    dir: directionOf(lang),
  });
  return starlight({
    title: siteName(project),
    locales: {
      root: locale(project.games[0]?.game.language ?? "en"),
      ...Object.fromEntries(translationTags(project).map((tag) => [tag.toLowerCase(), locale(tag)])),
    },
    sidebar: [],
    components: Object.fromEntries(OVERRIDES.map((name) => [name, own(`layout/${name}.astro`)])),
    routeMiddleware: own("route-data.ts"),
    customCss: [own("theme/theme.css")],
    markdown: { processedDirs: [project.contentFolder] },
    pagefind: complete,
    expressiveCode: false,
    disable404Route: true,
  });
}

/** The integrations that make a deckpress site, for a config whose `srcDir` is this folder. */
export function deckpress(currentPlan: () => SitePlan): AstroIntegration[] {
  const { project, base } = currentPlan();
  const currentProject = (): Project => currentPlan().project;
  const site: AstroIntegration = {
    name: "deckpress",
    hooks: {
      "astro:config:setup"({ addMiddleware, config, injectRoute, updateConfig }) {
        addMiddleware({ entrypoint: own("page-faults.ts"), order: "post" });
        for (const route of routesOf(currentPlan())) injectRoute(route);
        updateConfig({
          base: `${base}/`,
          publicDir: pathToFileURL(
            join(project.publicFolder ?? join(fileURLToPath(config.root), "public"), "/"),
          ),
          prefetch: false,
          devToolbar: { enabled: false },
          build: { assets: "assets" },
          markdown: {
            syntaxHighlight: false,
            remarkPlugins: [
              remarkComponents(currentProject),
              remarkHomeComponents(currentProject, own("home")),
            ],
            rehypePlugins: [rehypeLinks(currentProject, base)],
          },
          vite: { plugins: [vitePlugin(currentPlan), distantComponents(), scriptBundle()] },
        });
      },
    },
  };
  // Left to itself, Preact's plugin sends every module through Babel, with JSX or without.
  return [site, starlightFor(currentPlan()), preact({ include: /\.tsx$/ })];
}
