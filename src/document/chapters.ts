import { readInputText } from "../files/read-input.ts";
import type { GameFolder, Page } from "../project/project.ts";
import { loadScope } from "./load-scope.ts";
import { readPage } from "./read/read-page.ts";
import type { Chapter } from "./tree.ts";

/** Some of a game's pages with every component run, under the rules in force. Links are left as they were written. */
export async function loadChapters(folder: GameFolder, pages: readonly Page[]): Promise<Chapter[]> {
  const scope = await loadScope(folder);
  const scopes = new Map([[folder.game.id, scope]]);
  const chapters: Chapter[] = [];
  for (const { file, shownAs, route, title, description = "" } of pages) {
    const blocks = readPage(await readInputText(file), { file: shownAs, scope, scopes });
    chapters.push({ file, route, title, description, blocks });
  }
  return chapters;
}
