import fc from "fast-check";
import { expect, test } from "vitest";
import { ownDeckPresets, readNamedCards, readValues, readWants } from "./deck-text.ts";

test.each([
  ["4 Goblin", { Goblin: 4 }],
  ["4x Goblin\r\n\r\ngoblin ×2", { Goblin: 6 }],
  ["Goblin x4\nGold\t3\nTrap: 2\nFog, 5\nWell", { Goblin: 4, Gold: 3, Trap: 2, Fog: 5, Well: 1 }],
  ["3\tBig  Wolf", { "Big  Wolf": 3 }],
  ["7 of hearts\n2 7 of clubs\n7 of spades x3", { "7 of hearts": 1, "7 of clubs": 2, "7 of spades": 3 }],
  ["2 Xorn\nRoom 101\nSphinx 2", { Xorn: 2, "Room 101": 1, "Sphinx 2": 1 }],
])("the deck %j", (typed, deck) => {
  expect(Object.fromEntries(readNamedCards(typed))).toEqual(deck);
});

test("a game's own list reads back whatever its cards are called", () => {
  const name = fc
    .stringMatching(/^[a-z0-9×*:,;]([a-z0-9 ×*:,;]{0,8}[a-z0-9])?$/)
    .filter((text) => !text.includes("  "));
  fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 1 }), fc.integer({ min: 1, max: 9 }), (names, copies) => {
      const { deck, want } = ownDeckPresets({
        cards: names.map((each) => ({ view: { name: each }, copies })),
      } as any);
      expect([...readNamedCards(deck as string)]).toEqual(names.map((each) => [each, copies]));
      expect([...readWants(want as string, names)]).toEqual([[names[0], { min: 1 }]]);
    }),
    { seed: 3 },
  );
});

test.each([
  ["gold", { min: 1 }],
  ["at least 2 Golds", { min: 2 }],
  ["2+ Gold", { min: 2 }],
  ["no Gold", { min: 0, max: 0 }],
  ["exactly 3 Gold", { min: 3, max: 3 }],
  ["1 to 3 Gold", { min: 1, max: 3 }],
  ["at least 1 Gold\nat most 2 Gold", { min: 1, max: 2 }],
])("the want %j", (typed, want) => {
  expect(readWants(typed, ["Gold"]).get("Gold")).toEqual(want);
});

test("a want that is unclear or unknown is refused by line", () => {
  expect(() => readWants("\n2 Gold", ["Gold"])).toThrow('line 2: "2 Gold" can be read in two ways');
  expect(() => readWants("no Glod", ["Gold"])).toThrow('Did you mean "Gold"?');
});

test("values take runs, copies and signs", () => {
  expect(readValues("1..3 x2, −1\n0.5 × 2; 4 to 5")).toEqual([1, 1, 2, 2, 3, 3, -1, 0.5, 0.5, 4, 5]);
  expect(() => readValues("1\nten")).toThrow('line 2: "ten" is not a value');
  expect(() => readValues("1..999999999")).toThrow("too large");
});
