import type { Page } from "playwright-core";

/** A browser skips panels that are off the screen, and a check of their text, colours or width would see nothing. */
export async function whileAllDrawn<T>(page: Page, check: () => Promise<T>): Promise<T> {
  const style = await page.addStyleTag({ content: ".play * { content-visibility: visible !important }" });
  try {
    return await check();
  } finally {
    await style.evaluate((element: Element) => element.remove());
  }
}
