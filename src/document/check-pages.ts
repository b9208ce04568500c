import { readInputText } from "../files/read-input.ts";
import { InputError, isInputError, type Problem } from "../input/input-error.ts";
import { pagesOfGame, pagesOfProject, type Page, type Project } from "../project/project.ts";
import { deadLinks } from "./check-links.ts";
import type { Scope } from "./context.ts";
import { loadScope } from "./load-scope.ts";
import { surveyTree, type PageSetting, type Reference } from "./read/check-tree.ts";
import { parsePage } from "./read/parse-page.ts";
import { toBlocks } from "./read/to-blocks.ts";

export async function loadScopes({ games }: Project): Promise<Map<string, Scope>> {
  return new Map(
    await Promise.all(games.map(async (folder) => [folder.game.id, await loadScope(folder)] as const)),
  );
}

export function settingOf(page: Page, { games }: Project, scopes: ReadonlyMap<string, Scope>): PageSetting {
  const folder = games.find((other) => pagesOfGame(other).includes(page));
  return {
    file: page.shownAs,
    scope: folder && scopes.get(folder.game.id),
    scopes,
    webOnly: !folder || !page.inBook,
  };
}

/** Reads every page without running it, and throws all that is wrong with them at once. */
export async function checkPages(
  project: Project,
  otherRoutes: readonly string[],
  siteComponents: readonly string[],
): Promise<void> {
  const scopes = await loadScopes(project);
  const problems: Problem[] = [];
  const anchors = new Map<Page, string[]>();
  const references = new Map<Page, readonly Reference[]>();
  for (const page of pagesOfProject(project)) {
    try {
      const setting = { ...settingOf(page, project, scopes), siteComponents };
      const tree = surveyTree(parsePage(await readInputText(page.file), page.shownAs), setting);
      anchors.set(page, [...tree.anchors.values()]);
      references.set(page, tree.references);
      problems.push(...tree.problems);
      if (!setting.webOnly && tree.problems.length === 0) toBlocks(tree, page.shownAs);
    } catch (error) {
      if (!isInputError(error)) throw error;
      problems.push(...error.problems);
    }
  }
  for (const [page, found] of references)
    problems.push(...deadLinks(page, found, { project, otherRoutes, anchors }));
  if (problems.length > 0) throw new InputError(problems);
}
