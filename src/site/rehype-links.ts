import type { Root } from "hast";
import { visit } from "unist-util-visit";
import { resolveLink } from "../project/links.ts";
import { pageInFile, type Project } from "../project/project.ts";

/** Turns links to files and to site addresses into addresses under the base. */
export function rehypeLinks(
  currentProject: () => Project,
  base: string,
): () => (tree: Root, file: { path: string }) => void {
  return () => (tree, file) => {
    const project = currentProject();
    const page = pageInFile(project, file.path);
    if (!page) return;
    visit(tree, "element", ({ tagName, properties }) => {
      const { href, src } = properties;
      if (tagName === "img" && typeof src === "string" && /^\/(?!\/)/.test(src))
        properties["src"] = base + src;
      if (tagName !== "a" || typeof href !== "string" || href.startsWith("#")) return;
      const target = resolveLink(href, page, project);
      if (target)
        properties["href"] =
          base + encodeURI(target.route) + target.search + (target.hash && `#${target.hash}`);
    });
  };
}
