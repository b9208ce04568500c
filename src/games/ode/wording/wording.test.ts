import { expect, test } from "vitest";
import { playingDeck } from "../../../cards/playing-card.ts";
import { cards, EVERY_RULES, scores, STANDARD } from "../fixtures/samples.ts";
import { answerCheck } from "../questions/check.ts";
import { answerImprove } from "../questions/improve.ts";
import { answerOpposed } from "../questions/opposed.ts";
import { odeRuleset } from "../ruleset.ts";
import { attributeRows, damageRows, sampleCheckRows } from "./attributes.ts";
import { cardNote, explainCard } from "./card-notes.ts";
import { ruleTexts } from "./rule-texts.ts";
import { describeStep } from "./steps.ts";

const { labels } = odeRuleset;
const renamed = { fighting: "Steel", physical: "Sinew", reason: "Wits", ego: "Heart" };
const told = ({ steps }) => steps.map((step) => describeStep(step, renamed));

test("a rule is a house rule exactly when its switch is off its default", () => {
  for (const rules of EVERY_RULES) {
    const house = Object.entries(ruleTexts(rules, labels)).filter(([, { origin }]) => origin === "house");
    expect(house.map(([id]) => id).sort()).toEqual(
      Object.keys(rules)
        .filter((name) => rules[name] !== STANDARD[name])
        .sort(),
    );
  }
});

test("renamed attributes leave no trace of the old names", () => {
  const deck = playingDeck(1, true);
  const everything = JSON.stringify([
    ruleTexts(STANDARD, renamed),
    attributeRows(renamed),
    sampleCheckRows(renamed),
    deck.map((card) => [
      cardNote(card, STANDARD, renamed),
      explainCard(card, { attribute: "ego" }, STANDARD, renamed),
    ]),
  ]);
  expect(everything).not.toMatch(/Fighting|Physical|Reason|Ego|undefined/);
});

test("a card's note follows the rules in force", () => {
  const house = { ...STANDARD, faceValue: 10, jokers: true } as const;
  expect(cardNote("QD", STANDARD, labels)).toBe("Adds 0. Pairs with any card; draw 2. Trump on Reason.");
  expect(cardNote("QD", house, labels)).toMatch(/^Adds 10\./);
  expect(cardNote("Joker", STANDARD, labels)).toMatch(/Not used/);
  expect(cardNote("Joker", house, labels)).toBe("Wins by 10, then leaves the game.");
});

test("the look-up knows what a skill does to an ace", () => {
  const last = (card, skill) => explainCard(card, { attribute: "fighting", skill }, STANDARD, labels).at(-1);
  expect(last("AS", false)).toMatch(/brings a complication/);
  expect(last("AS", true)).toMatch(/prevents/);
  expect(last("AH", true)).toMatch(/brings a complication/);
});

test("damage bands", () => {
  expect(damageRows(2)).toEqual([
    { margin: "0 to 2", damage: 1 },
    { margin: "3 to 5", damage: 2 },
  ]);
});

test("a check is told step by step, with a warning for a large modifier", () => {
  const question = {
    attribute: "fighting",
    value: 3,
    skill: true,
    modifier: -6,
    play: cards("QC AS"),
    deck: cards("9C 2H"),
    stopAfter: 1,
    target: 5,
  } as const;
  const answer = answerCheck({ ask: "ode.check", ...question, rules: STANDARD });
  expect(answer.mayTurn).toBe(true);
  expect(told(answer)).toEqual([
    "Steel is 3.",
    "A skill adds 2: 5.",
    "Circumstances take away 6: −1.",
    "That is a large modifier: most stay within ±5.",
    "Q♣ is played and adds nothing: −1.",
    "A♠ is played and adds 1: 0.",
    "Q♣ is a face card: draw up to 2 cards.",
    "A♠ shares the trump suit’s colour, so the skill prevents a complication.",
    "On Steel, clubs are trumps, so the next card may be turned.",
    "9♣ is turned and adds 9: 9.",
    "Another trump, so one more card may be turned.",
    "The trump draw stops here, by choice.",
    "9 against a target of 5: a success by 4.",
    "As a harmful action, a margin of 4 does 2 damage.",
  ]);
});

test("two jokers are told as a tie", () => {
  const side = { attribute: "ego", value: 5, play: cards("Joker") } as const;
  const answer = answerOpposed({
    ask: "ode.opposed",
    actor: side,
    opponent: side,
    deck: [],
    rules: { ...STANDARD, jokers: true },
  });
  expect(told(answer).at(-1)).toBe("A joker on each side: a tie, so the actor fails.");
});

test("a try at improvement is told with its rise and its setback", () => {
  const answer = answerImprove({
    ask: "ode.improve",
    attribute: "ego",
    attributes: scores([5, 5, 5, 5]),
    deck: cards("5H AD 9S"),
    rules: STANDARD,
  });
  expect(told(answer).slice(-2)).toEqual([
    "6 beats 5, so Heart rises to 6.",
    "A♦ is a setback: Wits falls to 4.",
  ]);
});
