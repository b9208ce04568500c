import { expect, test } from "vitest";
import { axeViolations, sidewaysScroll } from "./support/accessibility.ts";
import { useBrowser } from "./support/browser.ts";
import { deadAddresses } from "./support/links.ts";
import { siteFolder, siteRoutes } from "./support/site.ts";

const browser = useBrowser();

test("the site has both games, their tools and its own pages", () => {
  const inGames = ["", "odds/", "play/", "characters/", "settings/"].flatMap((page) => [
    `/ode/${page}`,
    `/colors/${page}`,
  ]);
  expect(siteRoutes()).toEqual(
    expect.arrayContaining(["/", "/404.html", "/downloads/", "/deck-odds/", ...inGames]),
  );
});

test("every link, anchor and picture leads somewhere", () => {
  expect(deadAddresses(siteFolder())).toEqual([]);
});

test.each(siteRoutes())("%s passes axe in light and dark, and fits 360 px", async (route) => {
  const page = await browser.open(route);
  for (const island of await page.locator("astro-island[client=visible] > :first-child").all()) {
    await island.evaluate((element) => element.scrollIntoView());
    await page.evaluate(
      () => new Promise((shown) => requestAnimationFrame(() => requestAnimationFrame(shown))),
    );
  }
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => scrollTo(0, 0));
  expect.soft(await axeViolations(page), "light, wide").toEqual([]);

  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.waitForSelector("html[data-theme=dark]");
  expect.soft(await axeViolations(page), "dark, narrow").toEqual([]);
  expect(await sidewaysScroll(page)).toBe(0);
});
