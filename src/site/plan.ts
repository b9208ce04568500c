import type { IndexEntry } from "../printables/printable.ts";
import type { Project } from "../project/project.ts";

/** All that Astro needs to know to make a site. It is plain data, since it crosses into Vite's modules. */
export interface SitePlan {
  readonly project: Project;
  /** The path that the site is published at: empty, or like `/my-game`. */
  readonly base: string;
  /** What lies in print/. */
  readonly downloads: readonly IndexEntry[];
  /** Whether the site gets its search index and works offline. */
  readonly complete: boolean;
}
