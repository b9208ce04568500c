import type { GameFolder } from "../../project/project.ts";
import type { Paper } from "../printable.ts";
import { typesetterOf } from "./books.ts";
import { fullPage } from "./formats.ts";

/** Some of a game's pages, set as in its book, with no cover, contents or page numbers. */
export async function typesetPages(
  source: GameFolder,
  slugs: readonly string[],
  paper: Paper,
): Promise<Uint8Array> {
  const pages = slugs.flatMap((slug) => source.pages.filter((page) => page.slug === slug));
  const typesetter = await typesetterOf(source);
  return (await typesetter.typeset({ language: source.game.language, pages }, fullPage(paper), "excerpt"))
    .pdf;
}
