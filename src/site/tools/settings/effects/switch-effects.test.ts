import { expect, test } from "vitest";
import { defaultRules } from "../../../../games/ruleset.ts";
import { RULESETS } from "../../../../games/rulesets.ts";
import { switchEffects } from "./switch-effects.ts";

const effects = Object.fromEntries(
  RULESETS.map((ruleset) => [
    ruleset.id,
    [...switchEffects({ engine: ruleset.id, rules: defaultRules(ruleset) })],
  ]),
);

test.each(RULESETS)("every switch of $id has a measure that it moves", ({ id, switches }) => {
  expect(effects[id]!.map(({ name }) => name)).toEqual(Object.keys(switches));
  for (const { name, figures } of effects[id]!) {
    expect(figures).toHaveLength(switches[name]!.options.length);
    expect(new Set(figures.map(({ share }) => share)).size, name).toBeGreaterThan(1);
  }
});

test("an exact figure is the known one, and a simulated one says what it is", () => {
  const figuresOf = (engine: string, wanted: string) =>
    effects[engine]!.find(({ name }) => name === wanted)!.figures;
  expect(figuresOf("ode", "targetTies")[0]).toEqual({ text: "54.8%", share: expect.closeTo(5049 / 9212) });
  for (const { interval } of figuresOf("colors", "plays")) expect(interval).toMatch(/^simulated, .+ to .+%$/);
});
