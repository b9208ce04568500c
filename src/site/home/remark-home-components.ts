import { join } from "node:path";
import type { Root } from "mdast";
import { pageInFile, type Project } from "../../project/project.ts";
import { importOf } from "../mdx-import.ts";
import { HOME_COMPONENTS } from "./home-components.ts";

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
