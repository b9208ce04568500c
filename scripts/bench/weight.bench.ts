// The script that each rules page loads, inline or not and in workers too, once it has been scrolled to its end.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { BrowserContext } from "playwright-core";
import { findRuleset } from "../../src/games/rulesets.ts";
import { loadProject } from "../../src/project/load-project.ts";
import type { Game } from "../../src/project/game.ts";
import { serveFolder } from "../../src/site/server/static-server.ts";
import { launchChromium } from "../../tests/support/chromium.ts";
import { hydrated } from "../../tests/support/hydrated.ts";
import { builtSite } from "./built-site.ts";
import { report, type Row } from "./measure.ts";

const MOST_BYTES = 60_000;
const STEP = 600;

interface Weight {
  readonly route: string;
  readonly bytes: number;
}

const [site, { games }] = await Promise.all([builtSite(), loadProject()]);
const [server, browser] = await Promise.all([serveFolder(site), launchChromium()]);

async function weigh(context: BrowserContext, route: string): Promise<Weight> {
  const page = await context.newPage();
  const paths = new Set<string>();
  page.on("request", (request) => paths.add(new URL(request.url()).pathname));
  await page.goto(new URL(route, server.url).href);
  const height = await page.evaluate(() => document.body.scrollHeight);
  for (let top = 0; top < height; top += STEP) {
    await page.evaluate((to) => scrollTo(0, to), top);
    await page.waitForTimeout(50);
  }
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  await page.waitForLoadState("networkidle");
  const inline = await page.locator("script:not([src], [type*=json])").allTextContents();
  await page.close();
  const files = [...paths]
    .filter((path) => path.endsWith(".js"))
    .map((path) => readFileSync(join(site, path)));
  return {
    route,
    bytes: [inline.join("\n"), ...files].reduce((sum, script) => sum + gzipSync(script).length, 0),
  };
}

/** Changes the game's first switch on its settings page. */
async function adoptHouseRule(context: BrowserContext, { id, engine, rules }: Game): Promise<void> {
  const [name = "", first] = Object.entries(findRuleset(engine)?.switches ?? {})[0] ?? [];
  const other = first?.options.find(({ value }) => value !== rules[name]);
  const page = await context.newPage();
  await page.goto(new URL(`${id}/settings/`, server.url).href);
  await hydrated(page);
  await page.locator(`input[name="${name}"][value="${other?.value}"]`).check();
  await page.close();
}

async function rowsFor(withHouseRule: boolean): Promise<Row[]> {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const weights: Weight[] = [];
  for (const { game, pages } of games) {
    if (withHouseRule) await adoptHouseRule(context, game);
    for (const { route } of pages) weights.push(await weigh(context, route));
  }
  await context.close();
  weights.sort((one, other) => other.bytes - one.bytes);
  const row = (what: string, weight?: Weight): Row => ({
    what: `${what} (${weight?.route})`,
    figure: `${((weight?.bytes ?? NaN) / 1000).toFixed(1)} kB`,
  });
  const met = (weights[0]?.bytes ?? Infinity) <= MOST_BYTES;
  return [
    { ...row(`heaviest of ${weights.length}`, weights[0]), goal: "at most 60 kB", met },
    row("median", weights[Math.floor(weights.length / 2)]),
  ];
}

report("Gzipped script on a rules page", await rowsFor(false));
report("The same, for a visitor with a house rule", await rowsFor(true));
await Promise.all([browser.close(), server.close()]);
