import { fileURLToPath } from "node:url";
import type { Root, RootContent } from "mdast";
import { loadScopes, settingOf } from "../../document/check-pages.ts";
import { followsRules, modelOf } from "../../document/components/models.ts";
import type { Scope } from "../../document/context.ts";
import { checkTree, type CheckedTree } from "../../document/read/check-tree.ts";
import type { Element } from "../../document/read/literal.ts";
import { childrenOf, isElement } from "../../document/read/mdast.ts";
import { pageInFile, type Project } from "../../project/project.ts";
import { importOf } from "../mdx-import.ts";
import type { Part } from "./part.ts";

const PART = "DeckpressPart";

/** `<WebOnly>` has nothing to draw, so its children take its place. */
function unwrap(root: Root, { uses }: CheckedTree): void {
  const inPlaceOf = (child: RootContent): RootContent[] => {
    if (isElement(child) && uses.get(child)?.use.name === "WebOnly") return child.children.flatMap(inPlaceOf);
    if ("children" in child) child.children = childrenOf(child).flatMap(inPlaceOf) as never;
    return [child];
  };
  root.children = root.children.flatMap(inPlaceOf);
}

function rewrite(element: Element, part: Part): void {
  element.name = PART;
  element.attributes = [{ type: "mdxJsxAttribute", name: "json", value: JSON.stringify(part) }];
}

/** Fills in the game's names, and turns each of our components into one Astro component that holds its model. */
export function remarkComponents(
  currentProject: () => Project,
): () => (root: Root, file: { path: string }) => Promise<void> {
  const loaded = new WeakMap<Project, Promise<Map<string, Scope>>>();
  return () => async (root, file) => {
    const project = currentProject();
    const page = pageInFile(project, file.path);
    if (!page) return;
    const loading = loaded.get(project) ?? loadScopes(project);
    loaded.set(project, loading);
    const scopes = await loading;
    const tree = checkTree(root, settingOf(page, project, scopes));
    for (const [heading, id] of tree.anchors) heading.data = { ...heading.data, hProperties: { id } };
    unwrap(root, tree);
    for (const [element, { use, scope }] of tree.uses) {
      if (!scope) continue;
      const follows =
        followsRules(use) && scope.engine !== undefined && scope.engine === scopes.get(scope.game.id)?.engine;
      const inline = element.type === "mdxJsxTextElement";
      rewrite(element, {
        use,
        game: { ...scope.game, credits: [] },
        follows,
        model: modelOf(use, scope),
        inline,
      });
    }
    if (tree.uses.size > 0)
      root.children.unshift(importOf(PART, fileURLToPath(new URL("Part.astro", import.meta.url))));
  };
}
