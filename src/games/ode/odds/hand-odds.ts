import type { PlayingCard } from "../../../cards/playing-card.ts";
import { fraction, type Fraction } from "../../../odds/fraction.ts";
import { bonusOf, mayTurn, type Side } from "../attempt.ts";
import { sumOfCards } from "../card-values.ts";
import { PLAYER_HAND } from "../figures.ts";
import { totalNeeded } from "../outcome.ts";
import { legalPlays } from "../plays.ts";
import type { Attribute, OdeRules } from "../ruleset.ts";
import { deckLess, partsOf, perDeck } from "./deck-parts.ts";
import { plainParts, trumpParts, type PlainPart, type TrumpPart } from "./hand-parts.ts";
import { choose, runWeights } from "./ways.ts";

/** Needs are worked out in blocks of this many, so that one pass serves a whole table of targets. */
const BLOCK = 40;

/** The most that a hand can add without a trump draw, and the most that it can add on the way into one. */
function bestPlays(
  hand: readonly PlayingCard[],
  attribute: Attribute,
  rules: OdeRules,
): { sure: number; trump: number } {
  let [sure, trump] = [0, 0];
  for (const play of legalPlays(hand)) {
    const points = sumOfCards(play, rules);
    sure = Math.max(sure, points);
    if (points > trump && mayTurn({ attribute, value: 0, play, turned: [] })) trump = points;
  }
  return { sure, trump };
}

/** By need, the ways to fail with this part in hand: no play is enough by itself, and the draw falls short too. */
function addFailures(
  failures: bigint[],
  part: TrumpPart,
  others: readonly PlainPart[],
  attribute: Attribute,
  rules: OdeRules,
): void {
  const width = part.runs.length;
  const bySurePlay: Float64Array[] = [];
  for (const other of others) {
    const { sure, trump } = bestPlays([...part.sample, ...other.sample], attribute, rules);
    const row = (bySurePlay[sure] ??= new Float64Array(width));
    for (const { points, ways } of other.enders)
      if (trump + points < width) (row[trump + points] as number) += ways;
  }
  let sum = 0n;
  const runsUpTo = part.runs.map((count) => (sum += count));
  // By what the play and the ending card add between them, for the hands whose sure play is below the need.
  const short = new Array<bigint>(width).fill(0n);
  for (let need = 1; need <= width; need++) {
    bySurePlay[need - 1]?.forEach((ways, points) => {
      if (ways !== 0) (short[points] as bigint) += BigInt(ways);
    });
    for (let points = 0; points < need; points++) {
      const ways = short[points] as bigint;
      if (ways !== 0n) (failures[need] as bigint) += ways * (runsUpTo[need - 1 - points] as bigint);
    }
  }
}

/**
 * By the points needed from the cards, 0 to `mostNeeded`, the chance that the best play of a dealt hand gets them.
 * `deck` must have more cards that are no trump than a hand can hold. The method is in docs/ode-odds.md.
 */
export function handChances(
  deck: readonly PlayingCard[],
  attribute: Attribute,
  handSize: number,
  mostNeeded: number,
  rules: OdeRules,
): Fraction[] {
  const { trumps, plain } = partsOf(deck, attribute);
  const draw = runWeights(deck.length - handSize, trumps.length, 1);
  const allPlain = plainParts(plain, handSize, rules).filter(({ hands }) => hands > 0);
  // A hand that holds a joker and a draw that ends in one cannot fail, so neither is ever counted.
  const failures = new Array<bigint>(mostNeeded + 1).fill(0n);
  for (const part of trumpParts(trumps, handSize, mostNeeded, draw.weights, rules)) {
    const others = allPlain.filter(({ size }) => size + part.size === handSize);
    if (part.size > 0) addFailures(failures, part, others, attribute, rules);
  }
  for (const { sample, hands } of allPlain.filter(({ size }) => size === handSize)) {
    for (let need = bestPlays(sample, attribute, rules).sure + 1; need <= mostNeeded; need++)
      (failures[need] as bigint) += BigInt(hands) * draw.outOf;
  }
  const outOf = choose(deck.length, handSize) * draw.outOf;
  return failures.map((count) => fraction(outOf - count, outOf));
}

const knownChances = perDeck((): { byNeed: Fraction[] } => ({ byNeed: [] }));

/** The chance of success with the best play from a fresh hand. */
export function handOdds(side: Side, target: number, rules: OdeRules): Fraction {
  const need = Math.max(0, totalNeeded(target, rules) - bonusOf(side));
  const known = knownChances(rules);
  if (need >= known.byNeed.length) {
    const mostNeeded = Math.max(1, Math.ceil(need / BLOCK)) * BLOCK;
    known.byNeed = handChances(deckLess([], rules), side.attribute, PLAYER_HAND, mostNeeded, rules);
  }
  return known.byNeed[need] as Fraction;
}
