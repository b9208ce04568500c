import { join } from "node:path";
import type { Root, RootContent } from "mdast";
import { pageInFile, type Project } from "../../project/project.ts";
import { HOME_COMPONENTS } from "./home-components.ts";

function importOf(name: string, from: string): RootContent {
  const declaration = {
    type: "ImportDeclaration",
    specifiers: [{ type: "ImportDefaultSpecifier", local: { type: "Identifier", name } }],
    source: { type: "Literal", value: from },
  };
  const estree = { type: "Program", sourceType: "module", body: [declaration] };
  return { type: "mdxjsEsm", value: "", data: { estree } } as RootContent;
}

/** Lets the home page use its components without importing them. */
export function remarkHomeComponents(
  currentProject: () => Project,
  folder: string,
): () => (tree: Root, file: { path: string }) => void {
  return () => (tree, file) => {
    const project = currentProject();
    if (!file.path.endsWith(".mdx") || pageInFile(project, file.path)?.route !== "/") return;
    tree.children.unshift(...HOME_COMPONENTS.map((name) => importOf(name, join(folder, `${name}.astro`))));
  };
}
