import type { Project } from "../../project/project.ts";

export async function checkProject(project: Project): Promise<void> {
  void project;
}
