import { chancePoint, type Chart } from "../../../../document/charts/chart.ts";
import type { Fraction } from "../../../../odds/fraction.ts";

export type Chances = readonly (readonly [category: string, chance: Fraction])[];

export function distribution(title: string, categoryLabel: string, chances: Chances): Chart {
  return {
    kind: "bars",
    title,
    unit: "chance",
    categoryLabel,
    categories: chances.map(([category]) => category),
    series: [{ name: "Chance", points: chances.map(([, chance]) => chancePoint(chance)) }],
  };
}
