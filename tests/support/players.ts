import type { Page } from "playwright-core";

export async function controlsReady(page: Page): Promise<void> {
  await page.locator(".play-decision[aria-busy=false]").waitFor();
}

/** Deals a game from the lobby of a play page. */
export async function deal(page: Page, seed: string): Promise<void> {
  await page.getByLabel("Seed").fill(seed);
  await page.getByRole("button", { name: "Shuffle and deal" }).click();
  await controlsReady(page);
}

/**
 * Makes one click towards the next move, as a player would who takes whatever is offered first. It runs in the page,
 * since a whole game is hundreds of clicks. Gives the milliseconds until the page was drawn again, and until it had
 * the next controls too.
 */
export function clickOnwards(page: Page): Promise<{ shown: number; ready: number }> {
  return page.evaluate(async () => {
    while (document.querySelector(".play-decision[aria-busy=true]")) await new Promise(requestAnimationFrame);
    const decision = document.querySelector(".play-decision")!;
    const control = [
      '.dp-primary:not([aria-disabled="true"])',
      '.play-hand:not(:has([aria-pressed="true"])) > button',
      '.dp-button:not([aria-disabled="true"])',
    ].flatMap((selector) => [...decision.querySelectorAll<HTMLElement>(selector)])[0]!;
    const start = performance.now();
    control.click();
    const frames: number[] = [];
    for (let isReady = false; !isReady;) {
      isReady = await new Promise((drawn) =>
        requestAnimationFrame(() => {
          const hasControls = !document.querySelector(".play-decision[aria-busy=true]");
          setTimeout(() => drawn(hasControls));
        }),
      );
      frames.push(performance.now() - start);
    }
    return { shown: frames[0]!, ready: frames.at(-1)! };
  });
}
