import { estimateChance, type Estimate } from "../../odds/estimate.ts";

/** How often something happened, session by session. */
export interface SessionCount {
  hits: number;
  /** Summed over sessions: hits squared, and hits times trials. */
  hitsSquared: number;
  hitsByTrials: number;
}

export function emptyCount(): SessionCount {
  return { hits: 0, hitsSquared: 0, hitsByTrials: 0 };
}

export function countSession(count: SessionCount, hits: number, trials: number): void {
  count.hits += hits;
  count.hitsSquared += hits * hits;
  count.hitsByTrials += hits * trials;
}

/**
 * Challenges of one session share their hands, so they are not independent. Where sessions differ more than
 * independent trials would, the interval is widened to match. It is never narrowed. The second count is
 * that of all trials.
 */
export function estimateOver(
  count: SessionCount,
  { hits: trials, hitsSquared: trialsSquared }: SessionCount,
): Estimate {
  if (trials === 0) return { estimate: 0, low: 0, high: 1 };
  const chance = count.hits / trials;
  const seen = count.hitsSquared - 2 * chance * count.hitsByTrials + chance ** 2 * trialsSquared;
  const ifIndependent = trials * chance * (1 - chance);
  const spread = ifIndependent > 0 ? Math.max(1, seen / ifIndependent) : 1;
  return { ...estimateChance(count.hits / spread, trials / spread), estimate: chance };
}
