import type { GameFolder } from "../../project/project.ts";
import type { Paper } from "../printable.ts";
import { typesetterOf } from "./books.ts";
import { closePage, fullPage } from "./formats.ts";

/** Some of a game's pages, set as in its book, with no cover, contents or page numbers. Set closer, if that saves a sheet. */
export async function typesetPages(
  source: GameFolder,
  slugs: readonly string[],
  paper: Paper,
): Promise<Uint8Array> {
  const pages = slugs.flatMap((slug) => source.pages.filter((page) => page.slug === slug));
  const typesetter = await typesetterOf(source);
  const edition = { language: source.game.language, pages };
  const roomy = await typesetter.typeset(edition, fullPage(paper), "excerpt");
  const close = roomy.pages > 1 ? await typesetter.typeset(edition, closePage(paper), "excerpt") : roomy;
  return (close.pages < roomy.pages ? close : roomy).pdf;
}
