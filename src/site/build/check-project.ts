import { checkPages } from "../../document/check-pages.ts";
import type { Project } from "../../project/project.ts";
import { HOME_COMPONENTS } from "../home/home-components.ts";
import { siteRoutes } from "../tool-list.ts";

/** Finds what is wrong in any page before Astro runs it. */
export function checkProject(project: Project): Promise<void> {
  return checkPages(project, siteRoutes(project), HOME_COMPONENTS);
}
