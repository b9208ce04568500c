import { expect, test } from "vitest";
import { defaultRules } from "../../../games/ruleset.ts";
import { findRuleset } from "../../../games/rulesets.ts";
import { initialValues, readLink, writeLink } from "./link.ts";
import { studiesOf } from "./studies/studies.ts";

const everyStudy = ["ode", "colors", undefined].flatMap((engine) =>
  studiesOf(engine).map((study) => ({ engine, study })),
);
const ode = (hash: string) => readLink(hash, studiesOf("ode"), findRuleset("ode"));

test.each(everyStudy)("$engine $study.id comes back from its link", ({ engine, study }) => {
  const ruleset = findRuleset(engine ?? "");
  const rules = ruleset && defaultRules(ruleset);
  const state = { study, values: initialValues(study), rules };
  expect(readLink(writeLink(state, rules ?? {}), studiesOf(engine), ruleset)).toEqual({ state });
});

test("a link of format 1 opens whole", () => {
  const { state, fault } = ode(
    "#v=1&show=plays&hand=3C+QD&seen=&attribute=ego&value=4&modifier=-1&skill=false&target=15&rules.decks=2&after.jokers=true",
  );
  expect(fault).toBeUndefined();
  expect(state).toMatchObject({
    study: { id: "plays" },
    values: {
      hand: ["3C", "QD"],
      seen: [],
      attribute: "ego",
      value: 4,
      modifier: -1,
      skill: false,
      target: 15,
    },
    rules: { decks: 2, jokers: false },
    comparison: { name: "jokers", value: true },
  });
});

test.each([
  ["#v=2&show=check", "newer version"],
  ["#v=1&show=nothing", "does not have"],
  [
    "#v=1&show=check&target=9999&rules.decks=9&constructor=1",
    "“target”, “rules.decks” and “constructor” could not be read",
  ],
])("%s is not taken in silence", (hash, message) => {
  expect(ode(hash).fault).toContain(message);
});
