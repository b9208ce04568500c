// The script that each rules page loads, inline or not, once it has been scrolled to its end.
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { loadProject } from "../../src/project/load-project.ts";
import { pagesOfProject } from "../../src/project/project.ts";
import { serveFolder } from "../../src/site/server/static-server.ts";
import { launchChromium } from "../../tests/support/chromium.ts";
import { builtSite } from "./built-site.ts";
import { report } from "./measure.ts";

const MOST_BYTES = 60_000;
const STEP = 600;

async function scriptBytes(browser: Browser, url: string): Promise<number> {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const files: Promise<Buffer>[] = [];
  context.on("response", (response) => {
    if (response.headers()["content-type"]?.includes("javascript")) files.push(response.body());
  });
  const page = await context.newPage();
  await page.goto(url);
  const height = await page.evaluate(() => document.body.scrollHeight);
  for (let top = 0; top < height; top += STEP) {
    await page.evaluate((to) => scrollTo(0, to), top);
    await page.waitForTimeout(50);
  }
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(500);
  const inline = await page.locator("script:not([src], [type*=json])").allTextContents();
  const scripts = [inline.join("\n"), ...(await Promise.all(files))];
  await context.close();
  return scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
}

const [server, browser] = await Promise.all([serveFolder(await builtSite()), launchChromium()]);
const weights: { route: string; bytes: number }[] = [];
for (const { route } of pagesOfProject(await loadProject())) {
  weights.push({ route, bytes: await scriptBytes(browser, new URL(route, server.url).href) });
}
await Promise.all([browser.close(), server.close()]);

const rules = weights.filter(({ route }) => route !== "/").sort((a, b) => b.bytes - a.bytes);
const row = (what: string, weight?: (typeof weights)[number]): { what: string; figure: string } => ({
  what: `${what} (${weight?.route})`,
  figure: `${((weight?.bytes ?? NaN) / 1000).toFixed(1)} kB`,
});
report(`Gzipped script on ${rules.length} rules pages`, [
  { ...row("heaviest", rules[0]), goal: "at most 60 kB", met: (rules[0]?.bytes ?? Infinity) <= MOST_BYTES },
  row("median", rules[Math.floor(rules.length / 2)]),
  row("lightest", rules.at(-1)),
  row(
    "home page",
    weights.find(({ route }) => route === "/"),
  ),
]);
