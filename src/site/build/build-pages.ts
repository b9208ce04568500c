import { cp } from "node:fs/promises";
import type { SitePlan } from "../plan.ts";
import { inAuthorsTerms } from "./astro-error.ts";
import { withWorkFolder } from "./work-folder.ts";

/** Runs Astro, and adds what it makes to `folder`. */
export function buildPages(plan: SitePlan, folder: string): Promise<void> {
  return withWorkFolder(
    () => plan,
    async (config) => {
      // Astro takes its mode from here, and a test runner's "test" would give a development build.
      process.env["NODE_ENV"] = "production";
      const { build } = await import("astro");
      try {
        await build(config);
      } catch (error) {
        throw inAuthorsTerms(error, plan.project);
      }
      await cp(config.outDir, folder, { recursive: true });
    },
  );
}
