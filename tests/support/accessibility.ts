import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** What axe finds on the page as it now stands, a line for each element. */
export async function axeViolations(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .withTags(TAGS)
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`),
  );
}

/** How far the page would scroll sideways, if it did not clip what sticks out. */
export function sidewaysScroll(page: Page): Promise<number> {
  return page.evaluate(() => {
    const widths = [document.documentElement, ...document.querySelectorAll("main")].map(
      ({ scrollWidth }) => scrollWidth,
    );
    return Math.max(...widths) - document.documentElement.clientWidth;
  });
}
