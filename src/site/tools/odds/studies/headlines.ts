import { simulatedFigure, type Estimate } from "../../../../odds/estimate.ts";
import { formatFraction, toNumber, type Fraction } from "../../../../odds/fraction.ts";
import { formatPercent } from "../../../../odds/percent.ts";
import type { Headline } from "../study.ts";

const LONGEST_FRACTION = 44;

function exactly(value: Fraction): string {
  const written = formatFraction(value);
  return written.length <= LONGEST_FRACTION && value.denominator > 1n ? `Exactly ${written}` : "Exact";
}

export function exactChance(label: string, chance: Fraction): Headline {
  return { label, value: formatPercent(chance), detail: exactly(chance) };
}

export function exactMean(label: string, mean: Fraction): Headline {
  return { label, value: toNumber(mean).toFixed(2).replace("-", "−"), detail: exactly(mean) };
}

export function intervalOf({ low, high }: Estimate): string {
  return `95% interval ${simulatedFigure(low)} to ${simulatedFigure(high)}%`;
}

export function simulatedChance(label: string, chance: Estimate): Headline {
  return { label, value: `${simulatedFigure(chance.estimate)}%`, detail: `Simulated; ${intervalOf(chance)}` };
}

export function simulatedMean(label: string, { estimate, low, high }: Estimate): Headline {
  return {
    label,
    value: estimate.toFixed(1),
    detail: `Simulated; 95% interval ${low.toFixed(1)} to ${high.toFixed(1)}`,
  };
}
