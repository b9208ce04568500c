import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { loadChapters } from "../src/document/chapters.ts";
import { colorsRuleset } from "../src/games/colors/ruleset.ts";
import { ruleTexts } from "../src/games/colors/wording/rule-texts.ts";
import { defaultRules } from "../src/games/ruleset.ts";
import { loadProject } from "../src/project/load-project.ts";

const folder = (await loadProject()).games.find(({ game }) => game.engine === "colors")!;

it("states every rule of the catalogue", () => {
  const source = folder.pages.map(({ file }) => readFileSync(file, "utf8")).join("\n");
  const unstated = Object.keys(ruleTexts(defaultRules(colorsRuleset), {})).filter(
    (id) => !source.includes(`<Rule id="${id}"`),
  );
  // "specialCards" says the same for whichever deck is in use.
  expect(unstated).toEqual(["colorChangeCard"]);
});

it.each([
  { deck: "tarot", widening: "doubles", drawExtras: "discard", deckEnd: "reshuffle" },
  { deck: "playingSingle", plays: "unlimited" },
  { colorChange: "wild", ratingCards: "twoPerPlayer" },
])("reads in a hack's names under %j", async (rules) => {
  const labels = { fighting: "Assault", barter: "Bribery", magic: "Hacking", talking: "Charm" };
  const game = { ...folder.game, labels, rules: { ...folder.game.rules, ...rules } };
  const words = JSON.stringify(await loadChapters({ ...folder, game }, folder.pages));
  expect(words).toContain("Assault");
  expect(words.match(/Fighting|Barter|Magic\b|Talking|\ba Assault|undefined|NaN/g)).toBeNull();
});
