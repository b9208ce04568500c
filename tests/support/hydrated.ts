import type { Page } from "playwright-core";

/** Waits until every island that does not wait to be scrolled to has come to life. */
export async function hydrated(page: Page): Promise<void> {
  await page.waitForFunction(
    () => !document.querySelector("astro-island[ssr]:not([client=visible], [client=media])"),
  );
}
