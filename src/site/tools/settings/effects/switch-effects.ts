import type { Rules } from "../../../../games/ruleset.ts";
import { findRuleset } from "../../../../games/rulesets.ts";
import { colorsMeasures } from "./colors.ts";
import type { Figure, Measures } from "./measure.ts";
import { odeMeasures } from "./ode.ts";

const MEASURES: Readonly<Record<string, Measures>> = { ode: odeMeasures, colors: colorsMeasures };

export interface EffectsRequest {
  readonly engine: string;
  readonly rules: Rules;
}

export interface SwitchEffect {
  readonly name: string;
  readonly caption: string;
  /** One for each of the switch's options, with every other switch as it stands. */
  readonly figures: readonly Figure[];
}

/** Flipping a switch asks again for many figures that are already known. */
const known = new Map<string, Figure>();

export function* switchEffects({ engine, rules }: EffectsRequest): Generator<SwitchEffect> {
  const switches = findRuleset(engine)?.switches ?? {};
  for (const [name, measure] of Object.entries(MEASURES[engine] ?? {})) {
    const figures = (switches[name]?.options ?? []).map(({ value }) => {
      const tried = { ...rules, [name]: value };
      const key = JSON.stringify([engine, measure.caption, tried]);
      const figure = known.get(key) ?? measure.figure(tried);
      known.set(key, figure);
      return figure;
    });
    yield { name, caption: measure.caption, figures };
  }
}
