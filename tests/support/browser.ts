import type { Browser, BrowserContext, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "./chromium.ts";
import { hydrated } from "./hydrated.ts";
import { siteUrl } from "./site.ts";

export { hydrated };

export interface Visit {
  width?: number;
  dark?: boolean;
  javaScript?: boolean;
  /** Off by default, since a worker downloads the whole site. */
  serviceWorkers?: boolean;
  /** Opens another tab of an earlier visit: `page.context()`. */
  context?: BrowserContext;
}

export interface TestBrowser {
  newContext(visit?: Visit): Promise<BrowserContext>;
  /** Opens a route of the built site, or a whole address, as a new visitor. */
  open(route: string, visit?: Visit): Promise<Page>;
}

/** A Chromium for one test file. A test fails if a page throws, or asks anything of another host. */
export function useBrowser(): TestBrowser {
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  async function newContext({ width = 1280, dark, javaScript = true, serviceWorkers }: Visit = {}) {
    const context = await browser.newContext({
      viewport: { width, height: 800 },
      colorScheme: dark ? "dark" : "light",
      reducedMotion: "reduce",
      javaScriptEnabled: javaScript,
      serviceWorkers: serviceWorkers ? "allow" : "block",
    });
    context.setDefaultTimeout(60_000);
    context.on("weberror", (fault) => faults.push(`${fault.page()?.url()} threw ${fault.error().stack}`));
    context.on("request", (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith("http") && hostname !== "localhost")
        faults.push(`A request went to ${request.url()}`);
    });
    return context;
  }

  return {
    newContext,
    async open(route, visit = {}) {
      const page = await (visit.context ?? (await newContext(visit))).newPage();
      await page.goto(siteUrl(route));
      if (visit.javaScript !== false) await hydrated(page);
      return page;
    },
  };
}
