import { docsSchema } from "@astrojs/starlight/schema";
import { glob } from "astro/loaders";
import { defineCollection } from "astro:content";
import { contentUrl } from "virtual:deckpress/plan";
import { pageAddress } from "../project/routes.ts";

export const collections = {
  docs: defineCollection({
    loader: glob({
      base: new URL(contentUrl),
      pattern: [
        "**/[^_]*.{md,mdx}",
        "!**/_*/**",
        "!**/node_modules/**",
        "!**/[Rr][Ee][Aa][Dd][Mm][Ee].{md,mdx}",
      ],
      generateId: ({ entry }) => pageAddress(entry).route.slice(1, -1) || "index",
    }),
    schema: docsSchema(),
  }),
};
