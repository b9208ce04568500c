import { expect, it } from "vitest";
import { cardName, parseCard } from "./card.ts";
import { colorDeck } from "./color-card.ts";
import { playingDeck } from "./playing-card.ts";
import { tarotDeck } from "./tarot-card.ts";

it("makes whole decks", () => {
  expect([colorDeck().length, new Set(colorDeck()).size]).toEqual([108, 54]);
  expect([tarotDeck().length, new Set(tarotDeck()).size]).toEqual([78, 78]);
});

it("reads every card back from its spelling and from its name", () => {
  for (const card of [...colorDeck(), ...tarotDeck(), ...playingDeck(1, true)]) {
    expect(parseCard(card)).toBe(card);
    expect(parseCard(cardName(card).toUpperCase())).toBe(card);
  }
});

it.each([
  [" Red 7 ", "red-7"],
  ["7 red", "red-7"],
  ["G0", "green-0"],
  ["blue +2", "blue-draw2"],
  ["yellow block", "yellow-skip"],
  ["r reverse", "red-reverse"],
  ["wild +4", "wild-draw4"],
  ["Three of Coins", "pentacles-3"],
  ["10 swords", "swords-10"],
  ["judgment", "major-20"],
  ["Major 0", "major-0"],
  ["Q♦", "QD"],
])("reads %j", (typed, card) => expect(parseCard(typed)).toBe(card));

it.each([
  "",
  "red",
  "7",
  "red-10",
  "red-draw4",
  "cups-0",
  "cups-11",
  "major-22",
  "king",
  "swords",
  "constructor",
])("does not read %j", (typed) => expect(parseCard(typed)).toBeUndefined());
