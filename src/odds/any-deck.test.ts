import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { binomial } from "./binomials.ts";
import { countChance } from "./deck-count.ts";
import { sumChances } from "./deck-sum.ts";
import { add, fraction, multiply, ONE, ZERO } from "./fraction.ts";
import { planSum } from "./sum-plan.ts";

function everyHand<T>(cards: T[], size: number): T[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, index) =>
    everyHand(cards.slice(index + 1), size - 1).map((rest) => [card, ...rest]),
  );
}

const oneTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

describe("countChance", () => {
  it("equals dealing out every hand", () => {
    const bounds = fc.record({ min: fc.nat(3), max: fc.nat(4) }, { requiredKeys: [] });
    const wants = fc.record({ a: bounds, b: bounds, c: bounds }, { requiredKeys: [] });
    const copies = fc.record({ a: fc.nat(4), b: fc.nat(4), c: fc.integer({ min: 1, max: 4 }) });
    fc.assert(
      fc.property(copies, wants, fc.nat(12), (cards, want, some) => {
        const deck = Object.entries(cards).flatMap(([name, count]) => Array<string>(count).fill(name));
        const draw = some % (deck.length + 1);
        const hands = everyHand(deck, draw);
        const hits = hands.filter((hand) =>
          Object.entries(want).every(([name, { min = 0, max = Infinity }]) => {
            const held = hand.filter((card) => card === name).length;
            return held >= min && held <= max;
          }),
        );
        expect(countChance({ cards, draw, want })).toEqual(fraction(hits.length, hands.length));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it("finds the chance of no pair among 20 cards from 250 pairs", () => {
    const each = (value: any) => Object.fromEntries(oneTo(250).map((name) => [name, value]));
    const cardByCard = oneTo(19).reduce(
      (chance, held) => multiply(chance, fraction(500 - 2 * held, 500 - held)),
      ONE,
    );
    expect(countChance({ cards: each(2), draw: 20, want: each({ max: 1 }) })).toEqual(cardByCard);
  });
});

describe("sumChances", () => {
  it.each([
    ["dense", fc.integer({ min: -5, max: 9 })],
    ["sparse", fc.constantFrom(-70001, -2.5, 0, 0.125, 3, 1000, 999983)],
  ])("equals dealing out every hand, with %s values", (storage, value) => {
    const used = new Set<string>();
    fc.assert(
      fc.property(
        fc.array(value, { minLength: 1, maxLength: 12, size: "max" }),
        fc.nat(),
        fc.nat(),
        (values, x, y) => {
          const draw = x % (values.length + 1);
          const keep = y % (draw + 1);
          const hands = everyHand(
            values.toSorted((a, b) => b - a),
            draw,
          );
          const expected = new Map();
          for (const hand of hands) {
            const total = hand.slice(0, keep).reduce((sum, card) => sum + card, 0);
            expected.set(total, add(expected.get(total) ?? ZERO, fraction(1, hands.length)));
          }
          used.add(planSum({ values, draw, keep }).storage);
          expect([...sumChances({ values, draw, keep })]).toEqual([...expected].sort(([a], [b]) => a - b));
        },
      ),
      { seed: 2, numRuns: 300 },
    );
    expect(used).toContain(storage);
  });

  // The k-th lowest of 20 cards from 1 to 500 averages 501k/21.
  it.each([20, 7])("draws 20 from 500 different values and keeps %i", (keep) => {
    const reports: number[] = [];
    const chances = sumChances({ values: oneTo(500), draw: 20, keep }, (done, total) =>
      reports.push(done / total),
    );
    const hands = binomial(500, 20);
    const ways = [...chances].map(([total, { numerator, denominator }]) => [
      BigInt(total),
      (numerator * hands) / denominator,
    ]);
    expect(ways.reduce((sum, [, count]) => sum + count!, 0n)).toBe(hands);
    const ranks = oneTo(20)
      .slice(-keep)
      .reduce((sum, rank) => sum + rank);
    expect(
      fraction(
        ways.reduce((sum, [total, count]) => sum + total! * count!, 0n),
        hands,
      ),
    ).toEqual(fraction(501 * ranks, 21));
    expect(reports.at(-1)).toBe(1);
  });

  it("adds decimals exactly", () => {
    expect([...sumChances({ values: [0.1, 0.2], draw: 2 }).keys()]).toEqual([0.3]);
  });

  it.each([
    [{ values: oneTo(10_001), draw: 1 }, /too large/],
    [{ values: oneTo(1000), draw: 501 }, /Draw at most 500/],
    [{ values: oneTo(500).map((value) => value ** 3), draw: 20 }, /different totals/],
    [{ values: oneTo(1000), draw: 200 }, /too long/],
  ])("refuses case %# before any work", (question, message) => {
    expect(() => sumChances(question, () => expect.unreachable())).toThrow(message);
  });
});
