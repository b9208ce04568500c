import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { cardName } from "../src/cards/card.ts";
import { play as playColors } from "../src/games/colors/play.ts";
import { startTable } from "../src/games/colors/table.ts";
import { conditionOf, fullHealth, healthLeft } from "../src/games/ode/health.ts";
import { play as playOde } from "../src/games/ode/table/play.ts";
import { newTable } from "../src/games/ode/table/setup.ts";
import { whileAllDrawn } from "./support/all-drawn.ts";
import { useBrowser } from "./support/browser.ts";
import { clickOnwards, controlsReady, deal } from "./support/players.ts";
import {
  downloadBy,
  expectAccessible,
  expectText,
  press,
  reload,
  storedData,
  switchOption,
} from "./support/visitor.ts";

const browser = useBrowser();
const prompt = (page: Page) => page.locator("[data-prompt]").innerText();
const wordsIn = (page: Page, selector: string) =>
  whileAllDrawn(page, () => page.locator(selector).innerText());
const cardsIn = (page: Page, selector: string) =>
  page.locator(`${selector} img`).evaluateAll((images: any[]) => images.map(({ alt }) => alt));

/** The log follows a move by a frame or two. */
async function settledLog(page: Page) {
  await controlsReady(page);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  const log = await wordsIn(page, ".play-log-lines");
  expect(log).not.toBe("");
  return log;
}

async function savedGame(page: Page) {
  const [, text] = Object.entries(await storedData(page)).find(([key]) => key.includes(":game:"))!;
  return JSON.parse(text);
}

async function playUntil(
  page: Page,
  isOver: () => Promise<boolean>,
  each: (clicks: number) => Promise<void> = async () => {},
) {
  for (let clicks = 0; !(await isOver()); clicks++) {
    expect(clicks, "the game never ended").toBeLessThan(1500);
    await each(clicks);
    await clickOnwards(page);
  }
}

async function pick(page: Page, button: string, card: string) {
  await page.getByRole("button", { name: button }).first().click();
  await page.getByRole("dialog").getByRole("button", { name: card, exact: true }).click();
}

describe("ODE", () => {
  test("a whole fight is played from a seed, through a reload and with no network", async () => {
    const page = await browser.open("/ode/play/", { width: 360, serviceWorkers: true });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await press(page, "Remove player 2");
    await deal(page, "the bridge");
    await page.getByText("Bring in an opponent").click();
    await press(page, "Bring in Opponent");

    const prompts = new Set<string>();
    await playUntil(
      page,
      async () =>
        (await page.locator(".play-roster .dp-bad").count()) > 0 && (await prompt(page)).startsWith("Round"),
      async (clicks) => {
        const kind = /Round|play for|turn another|place/.exec(await prompt(page))![0];
        if (kind === "Round") await page.getByLabel("An opponent").check();
        if (!prompts.has(kind)) await expectAccessible(page);
        prompts.add(kind);
        if (clicks !== 20) return;
        const [before, log] = [await prompt(page), await settledLog(page)];
        await reload(page);
        expect([await prompt(page), await settledLog(page)]).toEqual([before, log]);
      },
    );
    expect([...prompts].sort()).toEqual(["Round", "place", "play for", "turn another"]);

    const { setup, rules, moves } = await savedGame(page);
    const end = moves.reduce(
      (table: any, move: any) => playOde(table, move).table,
      newTable({ ...setup, rules, seed: "the bridge" }).table,
    );
    expect(end.characters.map(conditionOf).sort()).toEqual(["standing", "unconscious"]);
    for (const one of end.characters)
      await expectText(page, ".play-roster", `Health ${healthLeft(one)} of ${fullHealth(one)}`);
    expect(
      await page
        .locator(".play img")
        .evaluateAll((images: any[]) => images.every((image) => image.naturalWidth > 0)),
    ).toBe(true);
  });

  test("a hand stays face down until its owner asks, and undo takes a move back", async () => {
    const page = await browser.open("/ode/play/", { dark: true });
    await deal(page, "1");
    const { setup, rules } = await savedGame(page);
    const hand = newTable({ ...setup, rules, seed: "1" }).table.seats[0]!.hand.map(cardName);
    expect((await cardsIn(page, ".play")).filter(Boolean)).toEqual([]);
    await page.getByRole("button", { name: /^Show/ }).click();
    expect(await cardsIn(page, ".play-hand")).toEqual(hand);
    await expectAccessible(page);

    await page.locator(".play-hand button").first().click();
    await page.getByRole("button", { name: /^Pass and discard/ }).click();
    expect(await page.locator(".play-hand").count()).toBe(0);
    await expectText(page, "#announcements", "passes and discards");
    await press(page, "Undo");
    await page.getByLabel("Hide hands").uncheck();
    expect(await cardsIn(page, ".play-hand")).toEqual(hand);
  });

  test("names and notes stay text on the page and in the exported log", async () => {
    const page = await browser.open("/ode/play/");
    await page.getByLabel("Name", { exact: true }).first().fill("<b>*Ann*</b>");
    await deal(page, "1");
    await page.getByLabel("A line for the log").fill("[a](b) <i>rain</i>");
    await press(page, "Add");
    await expectText(page, ".play-log-lines", "[a](b) <i>rain</i>");
    expect(await page.locator(".play :is(b, i)").count()).toBe(0);
    const { name, bytes } = await downloadBy(page, "Export as Markdown");
    expect(name).toMatch(/^[a-z-]+\.md$/);
    expect(bytes.toString()).toContain("## \\<b\\>\\*Ann\\*\\</b\\> has the turn");
    expect(bytes.toString()).toContain("> \\[a\\](b) \\<i\\>rain\\</i\\>");
  });

  test("real cards and the look-up follow the table's rules", async () => {
    const page = await browser.open("/ode/play/?view=real");
    await pick(page, "Enter the card played", "king of clubs");
    await pick(page, "Enter a turned card", "4 of hearts");
    await expectText(page, ".outcome", "Failure\nby 3");
    await expectAccessible(page);
    await press(page, "Take one back");
    await pick(page, "Enter a turned card", "king of clubs");
    await expectText(page, "[role=alert]", "These cards cannot be on the table");

    const settings = await browser.open("/ode/settings/", { context: page.context() });
    await switchOption(settings, "faceValue", 10).check();
    await expectText(page, ".play", "Enter the cards to see the result");
    await pick(page, "Enter the card played", "king of clubs");
    await pick(page, "Enter a turned card", "4 of hearts");
    await expectText(page, ".outcome", "Success\nby 7");
    await page.getByLabel("Look up a card").check();
    await page.getByLabel("Type a card").fill("qd");
    await expectText(page, ".play-explained", "It adds 10 to your total");
    await expectAccessible(page);
  });
});

describe("Four Colors", () => {
  test.each(["colors", "playingSingle", "tarot"])(
    "a whole solo game with the %s deck, reloaded in the middle",
    async (deck) => {
      const settings = await browser.open("/colors/settings/");
      await switchOption(settings, "deck", deck).check();
      const page = await browser.open("/colors/play/", { context: settings.context() });
      await deal(page, "the ferry");
      await playUntil(
        page,
        async () => (await prompt(page)) === "The end",
        async (clicks) => {
          if (clicks === 2) await expectAccessible(page);
          if (clicks !== 20) return;
          await clickOnwards(page);
          const log = await settledLog(page);
          await reload(page);
          expect(await settledLog(page)).toBe(log);
        },
      );
      const { setup, rules, moves } = await savedGame(page);
      const end = moves.reduce(
        (table: any, move: any) => playColors(table, move).table,
        startTable({ ...setup, rules, seed: "the ferry" }),
      );
      expect(end).toMatchObject({ phase: "over", deck: [], rules: { deck } });
      expect(await page.locator(".play-scores dd").allInnerTexts()).toEqual(
        ["total", "mixed", "failed"].map((result) => String(end.record[result])),
      );
      const log = (await downloadBy(page, "Export as Markdown")).bytes.toString();
      expect(log.match(/In the way, perhaps/g)).toHaveLength(
        end.record.total + end.record.mixed + end.record.failed,
      );
      expect(log.match(/The price, perhaps/g) ?? []).toHaveLength(end.record.mixed);
    },
  );

  test("a challenge is played by keyboard alone, and its result is announced", async () => {
    const page = await browser.open("/colors/play/", { width: 360, dark: true });
    await page.getByLabel("Seed").fill("a");
    await page.keyboard.press("Enter");
    await page.locator("[data-prompt]:focus").waitFor();
    async function tabTo(name: RegExp) {
      const focused = () =>
        page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent);
      for (let tabs = 0; !name.test(await focused()); tabs++) {
        expect(tabs, `${name} is out of reach`).toBeLessThan(12);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    }
    await tabTo(/^Turn a challenge/);
    expect(await wordsIn(page, ".play-columns")).toContain("Barter 9");
    await tabTo(/^red 9/);
    await tabTo(/^Play red 9/);
    await expectText(page, "#announcements", "10 beats 9: a total success");
    await expectAccessible(page);
  });

  test("real cards are scored", async () => {
    const page = await browser.open("/colors/play/?view=real", { width: 360 });
    await pick(page, "Enter a card played", "blue 4");
    await expectText(page, ".outcome", "Short");
    await page.getByLabel("proficiency").selectOption({ label: "Talking" });
    await expectText(page, ".outcome", "Mixed success");
    await expectAccessible(page);
  });
});
