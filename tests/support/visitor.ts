import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { axeViolations, sidewaysScroll } from "./accessibility.ts";
import { whileAllDrawn } from "./all-drawn.ts";
import { hydrated } from "./hydrated.ts";

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

export function switchOption(page: Page, name: string, value: string | number | boolean) {
  return page.locator(`input[name="${name}"][value="${value}"]`);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await hydrated(page);
}

/** Presses a button, and gives the file that it downloads. */
export async function downloadBy(
  page: Page,
  button: string,
): Promise<{ name: string; path: string; bytes: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}

export function storedData(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("deckpress:"))),
  );
}

export async function expectText(page: Page, selector: string, text: string): Promise<void> {
  const texts = () => whileAllDrawn(page, () => page.locator(selector).allInnerTexts());
  await expect.poll(async () => (await texts()).join("\n")).toContain(text);
}

/** For the states that a page reaches only by use, which the test of every page never sees. */
export async function expectAccessible(page: Page): Promise<void> {
  await whileAllDrawn(page, async () => {
    expect(await axeViolations(page)).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);
  });
}
