import { parse } from "csv-parse/sync";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { downloadBy, expectAccessible, expectText } from "./support/visitor.ts";

const browser = useBrowser();
const answer = (page: Page, text: string) => expectText(page, ".odds-headlines", text);
const number = (page: Page, name: string) => page.getByRole("spinbutton", { name });

test("a check answers as the controls move, and its link gives another visitor the same", async () => {
  const page = await browser.open("/ode/odds/");
  await answer(page, "98.5%");
  await answer(page, "Exactly 5049/9212");
  await page.getByLabel("A skill applies").uncheck();
  await number(page, "Attribute").fill("10");
  await page.getByRole("slider", { name: "Target" }).fill("14");
  await page.getByText("No house rules").click();
  await page.getByRole("combobox", { name: /^Jokers/ }).selectOption({ index: 1 });
  await page.getByRole("combobox", { name: "Packs in the deck" }).selectOption({ index: 1 });
  await answer(page, "Exactly 27167/42925");
  await expect.poll(() => page.url()).toContain("rules.decks=2");
  await answer(await browser.open(page.url()), "Exactly 27167/42925");
});

test("a chart downloads as numbers and as a picture", async () => {
  const page = await browser.open("/ode/odds/");
  const title = "of Success against each target, with a bonus of +7";
  const rows = parse((await downloadBy(page, `Save CSV ${title}`)).bytes, { bom: true });
  expect(Number(rows.find(([target]) => target === "12")![2])).toBeCloseTo((100 * 5049) / 9212, 6);
  const picture = sharp((await downloadBy(page, `Save picture ${title}`)).bytes);
  expect((await picture.metadata()).width).toBeGreaterThan(1500);
  expect((await picture.stats()).channels[1]!.stdev).toBeGreaterThan(10);
});

test("a house rule stands before and after", async () => {
  const page = await browser.open("/ode/odds/#v=1&show=check&target=11&after.targetTies=fail");
  await expectText(page, ".odds-answer:nth-child(2)", "Exactly 5049/9212");
  await expectText(page, ".odds-answer:nth-child(1)", "61.7%");
});

test.each([
  ["/ode/odds/", 7],
  ["/colors/odds/", 4],
  ["/deck-odds/", 2],
])("every question on %s has an answer that fits a phone", async (route, count) => {
  const page = await browser.open(route, { width: 360, dark: true });
  const tabs = await page.getByRole("group", { name: "What to find out" }).getByRole("radio").all();
  expect(tabs).toHaveLength(count);
  for (const tab of tabs) {
    await tab.check();
    await page.locator('.odds-results[aria-busy="false"]').waitFor({ timeout: 240_000 });
    const results = await page.locator(".odds-results").innerText();
    expect(results).toMatch(/\d\.\d/);
    expect(results).not.toMatch(/NaN|undefined/);
    expect(/95% interval/.test(results)).toBe(/simulated/i.test(results));
    await expectAccessible(page);
  }
});

test("any deck can be typed, and a slip or a draw past the limit is named", async () => {
  const page = await browser.open("/deck-odds/");
  await page.getByLabel("The deck", { exact: true }).fill("ally x8\n32 foe\nomen\t29");
  await expectText(page, "[role=alert]", 'What you hope for, line 1: the deck has no "Dragon"');
  await page.getByLabel("What you hope for").fill("no ally\nno omen");
  await number(page, "Cards drawn").fill("8");
  await answer(page, "Exactly 725/576334");
  await number(page, "Cards drawn").fill("70");
  await expectText(page, "[role=alert]", "70 cards cannot be drawn from a deck of 69");
  await page.getByLabel("Numbered cards").check();
  await page.getByLabel("The values").fill("1..50 x10");
  await number(page, "Cards drawn").fill("20");
  await answer(page, "510.00");
});
