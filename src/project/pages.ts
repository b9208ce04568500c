import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { readInputText } from "../files/read-input.ts";
import { choicesHint, quote } from "../input/choices.ts";
import { parseYaml } from "../input/data-text.ts";
import { InputError, type Problem } from "../input/input-error.ts";
import { parseInput } from "../input/parse-input.ts";
import { line, optional } from "./game-schema.ts";
import { allOrProblems, refuseIfAny, shownPath } from "./problems.ts";
import type { GameFolder, Page, Translation } from "./project.ts";
import { PAGE_EXTENSION, type PageAddress, pageAddress, TOOL_NAMES } from "./routes.ts";

const FRONTMATTER = /^(\s*)---[ \t]*(\r?\n(?:[\s\S]*?\n)?)---[ \t]*(?:\r?\n|$)/;

const frontmatterSchema = z.strictObject({
  title: line(120),
  description: optional(line(400)),
  sidebar: optional(z.strictObject({ order: optional(z.number()), label: optional(line(60)) })),
  part: optional(line(60)),
  book: optional(z.boolean()),
});

interface FoundPage {
  readonly page: Page;
  readonly order: number;
  readonly translation?: string;
}

/** Whether a file or folder of this name is kept off the site. */
export function isSetAside(name: string): boolean {
  return /^[._]|^readme\.mdx?$|^node_modules$/i.test(name);
}

/** The pages under `folder`, as paths from it. */
export function pageFiles(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !isSetAside(name))
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
        return PAGE_EXTENSION.test(name) ? [name] : [];
      return pageFiles(path).map((inner) => `${name}/${inner}`);
    });
}

export async function readPage(file: string, address: PageAddress, language: string): Promise<FoundPage> {
  const shownAs = shownPath(file);
  const [, blankLines, yaml] = FRONTMATTER.exec(await readInputText(shownAs)) ?? [];
  if (yaml === undefined) {
    const hint = 'Begin it with three lines: "---", then "title: Your title", then "---".';
    throw new InputError({ place: `${shownAs}, line 1`, message: "the page has no title.", hint });
  }
  const { value, placeOf } = parseYaml(`${blankLines}${yaml}`, shownAs);
  const { title, description, sidebar, part, book } = parseInput(frontmatterSchema, value ?? {}, placeOf);
  const { slug, route, translation } = address;
  return {
    page: {
      file,
      shownAs,
      slug,
      route,
      title,
      description,
      label: sidebar?.label ?? title,
      part,
      language: translation ? (Intl.getCanonicalLocales(translation)[0] ?? translation) : language,
      inBook: book ?? true,
    },
    order: slug === "" ? -Number.MAX_VALUE : (sidebar?.order ?? Number.MAX_VALUE),
    translation,
  };
}

function addressProblems(
  found: readonly FoundPage[],
  originals: readonly Page[],
  language: string,
): Problem[] {
  const byRoute = new Map<string, Page>();
  return found.flatMap(({ page, translation }): Problem[] => {
    const place = page.shownAs;
    const twin = byRoute.get(page.route);
    byRoute.set(page.route, page);
    if (twin)
      return [{ place, message: `${twin.shownAs} has the same address.`, hint: "Rename one of them." }];
    if (TOOL_NAMES.some((name) => name === page.slug)) {
      const message = `the address ${page.route} is kept for the game's ${page.slug} page.`;
      return [{ place, message, hint: `Rename the file, for instance to about-${basename(page.file)}.` }];
    }
    if (!translation) return [];
    if (page.language === language) {
      const message = `it is in a translation's folder, but ${quote(language)} is the game's own language.`;
      return [{ place, message, hint: 'Move it up a folder, or change "language" in game.yaml.' }];
    }
    if (originals.some(({ slug }) => slug === page.slug)) return [];
    const names = originals.map(({ file }) => basename(file));
    const hint = `A translated page keeps the name of its original. ${choicesHint(basename(page.file), names)}`;
    return [{ place, message: "it translates no page of the game.", hint }];
  });
}

function translationsOf(found: readonly FoundPage[], originals: readonly Page[]): Translation[] {
  const translated = found.filter(({ translation }) => translation).map(({ page }) => page);
  return [...new Set(translated.map(({ language }) => language))].sort().map((language) => ({
    language,
    pages: originals.flatMap((original) =>
      translated
        .filter((page) => page.language === language && page.slug === original.slug)
        .map((page) => ({
          ...page,
          part: page.part ?? original.part,
          inBook: page.inBook && original.inBook,
        })),
    ),
  }));
}

/** A game's pages in reading order: its index, those with an order, then the rest by name. */
export async function readPages(
  folder: string,
  language: string,
): Promise<Pick<GameFolder, "pages" | "translations">> {
  const found = await allOrProblems(
    pageFiles(folder).map((path) =>
      readPage(join(folder, path), pageAddress(`${basename(folder)}/${path}`), language),
    ),
  );
  const pages = found
    .filter(({ translation }) => !translation)
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .map(({ page }) => page);
  refuseIfAny(addressProblems(found, pages, language));
  return { pages, translations: translationsOf(found, pages) };
}
