/// <reference types="astro/client" />

declare module "virtual:deckpress/plan" {
  export const plan: import("./plan.ts").SitePlan;
  /** The folder that pages are read from, as a file URL. */
  export const contentUrl: string;
}
