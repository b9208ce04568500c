import { expect, test } from "vitest";
import { readBackupFile } from "./backup-file.ts";
import sample from "./fixtures/backup-format-1.json";
import { FakeStorage, openTab } from "./fixtures/fake-browser.ts";
import { colors, hero, ode } from "./fixtures/games.ts";

const GAMES = [ode, colors];
const withoutStamps = (value: unknown) =>
  JSON.parse(JSON.stringify(value), (key, inner) => (key === "id" || key === "updated" ? undefined : inner));

test("a format 1 backup restores whole, exports again the same, and adds nothing a second time", async () => {
  const storage = new FakeStorage();
  const tab = await openTab(storage);
  const plan = tab.planRestore(sample, GAMES);
  expect([plan.skipped, storage.length]).toEqual([[], 0]);
  tab.restore(plan, ["ode", "colors"]);
  const reloaded = await openTab(storage);
  expect(withoutStamps(JSON.parse(reloaded.backupText()))).toEqual(withoutStamps(sample));
  expect(reloaded.planRestore(sample, GAMES)).toEqual({ games: [], skipped: [] });
});

test("format 1 records in storage are read", async () => {
  const storage = new FakeStorage();
  const kinds = { settings: "settings", characters: "character", savedGames: "game" } as const;
  for (const [game, lists] of Object.entries(sample.games))
    for (const [list, kind] of Object.entries(kinds))
      for (const item of (lists as any)[list])
        storage.setItem(`deckpress:/:${game}:${kind}:${item.id}`, JSON.stringify({ format: 1, ...item }));
  const tab = await openTab(storage);
  expect(GAMES.map((game) => tab.characters(game).list()[0]?.character.name)).toEqual([
    "Łucja Wrona",
    "Тарас",
  ]);
  expect(GAMES.map((game) => tab.savedGames(game).list()[0]?.title)).toEqual([
    "The harbour job",
    "The ferry",
  ]);
  expect([tab.visitorRules(ode).jokers, tab.visitorRules(colors).deck]).toEqual([true, "tarot"]);
  expect(tab.currentFaults()).toEqual([]);
});

test("restoring replaces no character, and no rules unless told to", async () => {
  const tab = await openTab(new FakeStorage());
  tab.characters(ode).save(hero("Mine", "c1"));
  tab.saveTableRules(ode, { rules: { ...ode.rules, decks: 3 }, notes: [] }, undefined);
  tab.restore(tab.planRestore(sample, GAMES), []);
  expect(
    tab
      .characters(ode)
      .list()
      .map(({ character }) => character.name)
      .sort(),
  ).toEqual(["Mine", "Łucja Wrona"]);
  expect(tab.visitorRules(ode)).toMatchObject({ decks: 3, jokers: false });
});

test("names what it leaves out, and keeps the rest", async () => {
  const spoilt: any = structuredClone(sample);
  spoilt.games.ode.characters[0].character.attributes.ego = "lots";
  spoilt.games.ode.savedGames[0].moves[1] = { type: "stop" };
  spoilt.games.colors.savedGames[0].moves[1] = { kind: "play", card: "purple-11" };
  spoilt.games.chess = {};
  const plan = (await openTab(new FakeStorage())).planRestore(spoilt, GAMES);
  expect(plan.skipped).toEqual([
    expect.stringContaining("colors, saved game 1, move 2"),
    'ode, character 1, field "character.attributes.ego": "lots" is not a number.',
    expect.stringContaining("ode, saved game 1, move 2"),
    'This site has no game "chess".',
  ]);
  expect(plan.games.map(({ characters }) => characters.length)).toEqual([1, 0]);
});

test.each([
  [null, "not a backup"],
  [[1, 2], "not a backup"],
  [{ ode: { jokers: true } }, "not a backup"],
  [{ ...sample, format: 2 }, "newer version"],
  [{ ...sample, games: [] }, 'field "games"'],
])("refuses a foreign, newer or damaged file (%#)", async (value, message) => {
  const tab = await openTab(new FakeStorage());
  expect(() => tab.planRestore(value, GAMES)).toThrow(message);
});

test("refuses a file past the size limit, and one that is cut short", async () => {
  await expect(readBackupFile(new File([new Uint8Array(16_000_001)], "big.json"))).rejects.toThrow("16 MB");
  await expect(readBackupFile(new File(['{"deckpress":'], "cut.json"))).rejects.toThrow("cut.json, line 1");
});
