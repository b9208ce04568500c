// How long the play table takes from a click to the next frame, in a Chromium whose CPU is slowed four times.
import { serveFolder } from "../../src/site/server/static-server.ts";
import { launchChromium } from "../../tests/support/chromium.ts";
import { hydrated } from "../../tests/support/hydrated.ts";
import { clickOnwards, deal } from "../../tests/support/players.ts";
import { builtSite } from "./built-site.ts";
import { report, type Row } from "./measure.ts";

const MOST_MS = 100;
const SLOWDOWN = 4;
const MOST_CLICKS = 200;
/** Between clicks: a very quick player. */
const PAUSE_MS = 300;

const [server, browser] = await Promise.all([serveFolder(await builtSite()), launchChromium()]);

type Click = Awaited<ReturnType<typeof clickOnwards>>;

async function clickTimes(game: string): Promise<Click[]> {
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
  const times: Click[] = [];
  while (times.length < MOST_CLICKS && (await page.locator("[data-prompt]").innerText()) !== "The end") {
    await page.waitForTimeout(PAUSE_MS);
    times.push(await clickOnwards(page));
  }
  await context.close();
  return times;
}

const rows: Row[] = [];
for (const game of ["ode", "colors"]) {
  const times = await clickTimes(game);
  const at = (share: number, until: keyof Click): number =>
    times.map((click) => click[until]).sort((one, other) => one - other)[
      Math.ceil(share * times.length) - 1
    ] ?? NaN;
  const spread = (until: keyof Click): string =>
    `${[0.5, 0.95, 1].map((share) => at(share, until).toFixed(0)).join(", ")} ms`;
  rows.push(
    {
      what: `${game}, ${times.length} clicks: until the move shows`,
      figure: spread("shown"),
      goal: `95% within ${MOST_MS} ms`,
      met: at(0.95, "shown") <= MOST_MS,
    },
    { what: "  until the next controls show too", figure: spread("ready") },
  );
}
await Promise.all([browser.close(), server.close()]);
report(
  `A move on the play table, with the CPU slowed ${SLOWDOWN} times (median, 95th percentile, slowest)`,
  rows,
);
