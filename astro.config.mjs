// For Astro's own tools, such as `astro check`. `deckpress build` and `deckpress dev` use the same integration.
import { defineConfig } from "astro/config";
import { loadProject } from "./src/project/load-project.ts";
import { deckpress } from "./src/site/integration.ts";

const plan = { project: await loadProject(), base: "", downloads: [], complete: false };

export default defineConfig({
  srcDir: "src/site",
  outDir: ".deckpress/astro",
  integrations: deckpress(() => plan),
});
