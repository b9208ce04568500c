import type { Rules } from "../games/ruleset.ts";
import type { FontChoice, Game } from "./game.ts";

export interface Page {
  readonly file: string;
  /** What a message calls the file. */
  readonly shownAs: string;
  /** Its address within its game and language: `rules`, or nothing for the game's first page. */
  readonly slug: string;
  /** Its address on the site, without the base: `/ode/rules/`. */
  readonly route: string;
  readonly title: string;
  readonly description?: string;
  /** A short title, for lists of pages. */
  readonly label: string;
  /** The part of the rulebook that it stands in. */
  readonly part?: string;
  readonly language: string;
  readonly inBook: boolean;
}

export interface Translation {
  readonly language: string;
  /** Only the pages that are translated, in the order of their originals. */
  readonly pages: readonly Page[];
}

/** A game's own card list. Paths are relative to the game's folder. */
export interface DeckSource {
  readonly file: string;
  readonly size?: string;
  readonly template?: string;
  /** A picture, a template or text. */
  readonly back?: string;
  readonly count?: string;
  readonly sheet?: string;
}

/** A reference card or a sheet that an author wrote as a template. */
export interface TemplateSource {
  readonly template: string;
  readonly title: string;
  readonly kind: "reference" | "sheet";
  /** A card size. Absent for a whole page. */
  readonly size?: string;
}

export interface GameFolder {
  readonly game: Game;
  /** The rules of its game.yaml, which its pages were written for, before any `--rules` file. */
  readonly writtenRules: Rules;
  readonly folder: string;
  /** What a message calls the folder. */
  readonly shownAs: string;
  /** In reading order. */
  readonly pages: readonly Page[];
  readonly translations: readonly Translation[];
  readonly deck?: DeckSource;
  readonly printables: readonly TemplateSource[];
  /** Fonts beyond the theme's two, for templates and for letters that those lack. */
  readonly fonts: readonly FontChoice[];
}

/** A content folder, read and checked. It is plain data. */
export interface Project {
  readonly contentFolder: string;
  readonly publicFolder?: string;
  readonly home?: Page;
  readonly games: readonly GameFolder[];
}

export function pagesOfGame({ pages, translations }: GameFolder): Page[] {
  return [...pages, ...translations.flatMap((translation) => translation.pages)];
}

export function pagesOfProject({ home, games }: Project): Page[] {
  return [...(home ? [home] : []), ...games.flatMap(pagesOfGame)];
}

export function pageInFile(project: Project, path: string): Page | undefined {
  const wanted = path.replaceAll("\\", "/");
  return pagesOfProject(project).find(({ file }) => file.replaceAll("\\", "/") === wanted);
}
