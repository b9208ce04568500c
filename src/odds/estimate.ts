/** A simulated figure with its 95% interval. */
export interface Estimate {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/** The Wilson interval, which stays honest when nearly every trial goes one way. Trials must be independent. */
export function estimateChance(hits: number, trials: number): Estimate {
  const estimate = hits / trials;
  const spread = Z_95 ** 2 / trials;
  const centre = (estimate + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * estimate * (1 - estimate) + spread ** 2 / 4) / (1 + spread);
  return { estimate, low: hits === 0 ? 0 : centre - half, high: hits === trials ? 1 : centre + half };
}

export function estimateMean(samples: readonly number[]): Estimate {
  const estimate = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - estimate) ** 2, 0);
  const half = Z_95 * Math.sqrt(squares / Math.max(1, samples.length - 1) / samples.length);
  return { estimate, low: estimate - half, high: estimate + half };
}

/** A simulated chance in percent, without the sign. No run of trials shows certainty, so never `100` or `0`. */
export function simulatedFigure(chance: number): string {
  const tenths = Math.round(chance * 1000);
  if (tenths <= 0) return "<0.1";
  if (tenths >= 1000) return ">99.9";
  return (tenths / 10).toFixed(1);
}

export function formatEstimate({ estimate, low, high }: Estimate): string {
  return `${simulatedFigure(estimate)}% (simulated; 95% interval ${simulatedFigure(low)} to ${simulatedFigure(high)}%)`;
}
