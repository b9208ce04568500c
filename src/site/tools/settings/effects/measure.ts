import type { Rules } from "../../../../games/ruleset.ts";
import { simulatedFigure, type Estimate } from "../../../../odds/estimate.ts";
import { toNumber, type Fraction } from "../../../../odds/fraction.ts";
import { formatPercent } from "../../../../odds/percent.ts";

export interface Figure {
  readonly text: string;
  /** The chance as a number from 0 to 1, for a bar. */
  readonly share: number;
  /** Only on a simulated figure, such as "simulated, 61.2 to 65.0%". */
  readonly interval?: string;
}

/** A question whose answer shows what a switch does. */
export interface Measure<R extends Rules = Rules> {
  readonly caption: string;
  figure(rules: R): Figure;
}

/** The measure for each of an engine's switches. */
export type Measures<R extends Rules = Rules> = {
  readonly [Name in keyof R]: Measure<R>;
};

export function exactFigure(chance: Fraction): Figure {
  return { text: formatPercent(chance), share: toNumber(chance) };
}

export function estimatedFigure({ estimate, low, high }: Estimate): Figure {
  const interval = `simulated, ${simulatedFigure(low)} to ${simulatedFigure(high)}%`;
  return { text: `${simulatedFigure(estimate)}%`, share: estimate, interval };
}
