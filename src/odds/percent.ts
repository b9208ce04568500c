import type { Fraction } from "./fraction.ts";

/** A chance in percent to one decimal, without the sign. Only what is certain reads `100` or `0`. */
export function percentFigure({ numerator, denominator }: Fraction): string {
  if (numerator === 0n) return "0";
  if (numerator === denominator) return "100";
  const tenths = (numerator * 2000n + denominator) / (denominator * 2n);
  if (tenths === 0n) return "<0.1";
  if (tenths === 1000n) return ">99.9";
  return `${tenths / 10n}.${tenths % 10n}`;
}

export function formatPercent(chance: Fraction): string {
  return `${percentFigure(chance)}%`;
}
