import { binomialRow } from "./binomials.ts";
import { fraction, type Fraction } from "./fraction.ts";
import type { OnProgress } from "./progress.ts";
import { denseCounts, sparseCounts, type SumCounts } from "./sum-counts.ts";
import { planSum, type SumDraw, type SumPlan } from "./sum-plan.ts";

/**
 * Goes through the values from the highest down. Once a hand holds `keep` cards its total is settled, so the
 * lower cards that fill it are only counted.
 */
function countHands<Counts>(
  store: SumCounts<Counts>,
  { groups, keep }: SumPlan,
  { values, draw }: SumDraw,
  onProgress?: OnProgress,
): Iterable<[number, bigint]> {
  const deepest = groups.at(-1)?.depth ?? 0;
  const settled = store.none(keep * deepest);
  const holding = Array.from({ length: keep }, (_, held) =>
    held === 0 ? store.emptySet() : store.none(held * deepest),
  );
  let lower = values.length;
  groups.forEach(({ depth, copies }, index) => {
    lower -= copies;
    const ofThese = binomialRow(copies, draw);
    const ofLower = binomialRow(lower, draw - keep);
    // Downwards, so that no hand takes from this group twice.
    for (let held = keep - 1; held >= 0; held--) {
      const hands = holding[held] as Counts;
      let settling = 0n;
      for (let taken = 1; taken <= Math.min(copies, draw - held); taken++) {
        const ways = ofThese[taken] as bigint;
        if (held + taken < keep) store.add(holding[held + taken] as Counts, hands, ways, taken * depth);
        else settling += ways * (ofLower[draw - held - taken] ?? 0n);
      }
      if (settling > 0n) store.add(settled, hands, settling, (keep - held) * depth);
    }
    onProgress?.(index + 1, groups.length);
  });
  return store.entries(settled);
}

/** The chance of each total that can come up, from the lowest total to the highest. */
export function sumChances(question: SumDraw, onProgress?: OnProgress): Map<number, Fraction> {
  const plan = planSum(question);
  if (plan.keep === 0) return new Map([[0, fraction(1)]]);
  const counts =
    plan.storage === "dense"
      ? countHands(denseCounts(plan.hands), plan, question, onProgress)
      : countHands(sparseCounts, plan, question, onProgress);
  const deepestFirst = [...counts].sort(([a], [b]) => b - a);
  return new Map(deepestFirst.map(([depth, ways]) => [plan.totalAt(depth), fraction(ways, plan.hands)]));
}
