import { expect, test } from "vitest";
import { readPdf } from "../print/fixtures/read-back.ts";
import type { GameFolder } from "../project/project.ts";
import { enginePrintables } from "./engine-printables.ts";
import { bundled } from "./fixtures/games.ts";

async function readPack(source: GameFolder, players: number) {
  const pack = (await enginePrintables(source)).find(({ name }) => name === "pack")!;
  const { pdf, pages } = await pack.make({
    paper: "a4",
    formats: ["pdf"],
    players,
    preview: false,
    warn() {},
  });
  const read = await readPdf(pdf!);
  expect(read.pages).toHaveLength(pages);
  return read;
}

test.each([
  ["ode", 5, "Making a check"],
  ["colors", 2, "Special cards"],
])(
  "the %s pack for %i has that many cards and sheets, whose fields are all their own",
  async (id, players, card) => {
    const { pages, bookmarks } = await readPack(bundled(id), players);
    const cardSheets = pages.filter(
      ({ text }) => /P ?L ?A ?Y ?E ?R/.test(text) && !/Character sheet|on one page/.test(text),
    );
    expect(cardSheets.flatMap(({ text }) => text.split(card).slice(1))).toHaveLength(players);
    const names = pages.flatMap(({ fields }) =>
      fields.filter(({ name }) => /^Name\b/.test(name)).map(({ value }) => value),
    );
    expect(names.filter((name) => name === "")).toHaveLength(players);
    expect(names.filter(Boolean)).toHaveLength(6);
    const fields = pages.flatMap((page) => page.fields.map(({ name }) => name));
    expect(new Set(fields).size).toBe(fields.length);
    expect(bookmarks.slice(0, 5)).toEqual([
      "Contents",
      "Rules summary",
      "Table rulings",
      "Reference cards",
      "Character sheet 1",
    ]);
    expect(bookmarks).toContain(`Ready-made: ${names.find(Boolean)}`);
    expect(bookmarks.includes("Prompts for play with no GM")).toBe(id === "colors");

    const adventure = bundled(id).pages.find(({ slug }) => slug === "adventure")!;
    const opening = Number(/runs the game\. (\d+)/.exec(pages[0]!.text)![1]);
    expect(pages[opening - 1]!.text).toContain(adventure.title);
    expect(
      pages
        .slice(opening - 1)
        .map(({ text }) => text)
        .join(" ").length,
    ).toBeGreaterThan(4000);
    expect(bookmarks.at(-1)).toBe("Adventure");

    const first = Number(/start at once\. (\d+)–/.exec(pages[0]!.text)![1]);
    expect(
      pages.findIndex((page) => page.fields.some(({ name, value }) => /^Name\b/.test(name) && value)) + 1,
    ).toBe(first);
  },
);

test("a hack with no adventure page gets a pack without one", async () => {
  const { bookmarks } = await readPack({ ...bundled("ode"), pages: [] }, 1);
  expect(bookmarks.at(-1)).toMatch(/^Ready-made/);
});
