import { readdirSync } from "node:fs";

/** The folder that the bundled games are built in. */
export function siteFolder(): string {
  return process.env["DECKPRESS_TEST_SITE"]!;
}

/** The address of `route` on that site. A whole address stays as it is. */
export function siteUrl(route: string): string {
  return new URL(route, process.env["DECKPRESS_TEST_URL"]).href;
}

/** Every page of a built site, such as `/ode/checks/`. */
export function siteRoutes(folder: string = siteFolder()): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html"))
    .map((file) => `/${file.replaceAll("\\", "/").replace(/index\.html$/, "")}`)
    .sort();
}
