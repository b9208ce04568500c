// How long the play table takes from a click to the next frame, in a Chromium whose CPU is slowed four times.
import { serveFolder } from "../../src/site/server/static-server.ts";
import { launchChromium } from "../../tests/support/chromium.ts";
import { hydrated } from "../../tests/support/hydrated.ts";
import { clickOnwards, deal } from "../../tests/support/players.ts";
import { builtSite } from "./built-site.ts";
import { report, type Row } from "./measure.ts";

const MOST_MS = 100;
const SLOWDOWN = 4;
const MOST_CLICKS = 400;

const [server, browser] = await Promise.all([serveFolder(await builtSite()), launchChromium()]);

async function clickTimes(game: string): Promise<number[]> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  const page = await context.newPage();
  await page.goto(new URL(`${game}/play/`, server.url).href);
  await hydrated(page);
  await page.getByRole("button", { name: "Add a player" }).click();
  await deal(page, "benchmark");
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times: number[] = [];
  while (times.length < MOST_CLICKS && (await page.locator("[data-prompt]").innerText()) !== "The end") {
    times.push(await clickOnwards(page));
  }
  await context.close();
  return times.sort((first, second) => first - second);
}

const rows: Row[] = [];
for (const game of ["ode", "colors"]) {
  const times = await clickTimes(game);
  const at = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? NaN;
  rows.push(
    { what: `${game}: median of ${times.length} clicks`, figure: `${at(0.5).toFixed(0)} ms` },
    {
      what: `${game}: 95th percentile`,
      figure: `${at(0.95).toFixed(0)} ms`,
      goal: `at most ${MOST_MS} ms`,
      met: at(0.95) <= MOST_MS,
    },
    { what: `${game}: slowest`, figure: `${at(1).toFixed(0)} ms` },
  );
}
await Promise.all([browser.close(), server.close()]);
report(`A move on the play table, with the CPU slowed ${SLOWDOWN} times`, rows);
