import { expect, it } from "vitest";
import { setChallenge } from "../challenge.ts";
import { dealProficiency } from "../character.ts";
import { distinctCards } from "../decks.ts";
import { after, EVERY_RULES, stacked, STANDARD } from "../fixtures/tables.ts";
import { costOf, COSTS, OBSTACLES, omenPrompt } from "../prompts.ts";
import { READY_MADE } from "../ready-made.ts";
import { colorsRuleset } from "../ruleset.ts";
import { scorePile } from "../score.ts";
import { cardNote, cardTitle } from "./card-note.ts";
import { describeEvent } from "./events.ts";
import { ruleTexts } from "./rule-texts.ts";
import { describeStep } from "./steps.ts";
import { summarySections } from "./summary.ts";

const RENAMED = { fighting: "Blast", barter: "Bribe", magic: "Hack", talking: "Charm" };

it("uses a hack's names everywhere, under every set of switches", () => {
  for (const rules of EVERY_RULES) {
    const notes = distinctCards(rules.deck).map((card) => [
      cardTitle(card, rules, RENAMED),
      cardNote(card, rules, RENAMED),
    ]);
    const words = JSON.stringify([ruleTexts(rules, RENAMED), summarySections(rules, RENAMED), notes]);
    expect(words).not.toMatch(/Fighting|Barter|Magic|Talking|undefined|null/);
  }
});

it("calls a rule a house rule only when a switch is changed, and then states that switch", () => {
  const house = (rules: any) =>
    Object.values(ruleTexts(rules, {})).filter(({ origin }) => origin === "house");
  expect(house(STANDARD)).toEqual([]);
  for (const [name, { options, default: standard }] of Object.entries(colorsRuleset.switches))
    for (const { value, sentence } of options.filter((option) => option.value !== standard))
      expect(
        house({ ...STANDARD, [name]: value })
          .map(({ text }) => text)
          .join(),
      ).toContain(sentence);
});

it("notes what a card does under the rules in force", () => {
  expect(cardNote("red-0", STANDARD, {})).toBe("Worth 0, or 1 when the challenge is Fighting.");
  expect(cardTitle("red-reverse", STANDARD, {})).toBe("Colour change");
  expect(cardTitle("red-reverse", { ...STANDARD, colorChange: "wild" }, {})).toBe("Block");
});

it("words each step of a sum", () => {
  const { steps } = scorePile(
    setChallenge(12, "magic"),
    [{ card: "green-4", proficiency: "magic" }, { card: "red-3" }],
    STANDARD,
  );
  expect(steps.map((step) => describeStep(step, RENAMED))).toEqual([
    "Green 4: Hack matches, so 4 doubles to 8, and +1 for proficiency makes 9.",
    "Red 3: Blast does not match. Worth 3.",
    "12 ties the rating, and a matching card (green 4) lifts the tie: a total success.",
  ]);
});

it("never tells the table which cards went into a hand", () => {
  const start = stacked({ hands: [["red-draw2"]], deck: ["blue-7", "blue-8", "blue-9", "red-1"] });
  const table = after(start, { kind: "set", rating: 5, action: "magic" }, "red-draw2");
  expect(table.events.map((event) => describeEvent(event, table, {})).join()).not.toContain("blue");
});

it("has a prompt of its own for every number card", () => {
  expect(
    new Set([OBSTACLES, COSTS].flatMap((table) => Object.values(table).flatMap((row) => row.slice(0, 10))))
      .size,
  ).toBe(80);
  expect(distinctCards("tarot").filter(omenPrompt)).toHaveLength(18);
  expect(
    costOf([{ card: "red-1" }, { card: "blue-3" }, { card: "wild" }], setChallenge(4, "magic"), STANDARD),
  ).toBe(COSTS.talking[3]);
});

it("offers characters of every proficiency, ready-made or dealt", () => {
  expect(new Set(READY_MADE.slice(0, 4).map(({ proficiency }) => proficiency)).size).toBe(4);
  const dealt = Array.from(
    { length: 40 },
    (_, seed) => dealProficiency(seed, { ...STANDARD, deck: "tarot" }).action,
  );
  expect([...new Set(dealt)].sort()).toEqual(["barter", "fighting", "magic", "talking"]);
});
