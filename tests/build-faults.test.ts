import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runDeckpress, scratchFolder, writeFiles } from "./support/cli.ts";

const page = (body: string) => `---\ntitle: Rules\n---\n\n${body}\n`;
const PROJECT = {
  "content/g/game.yaml": "title: G\n",
  "content/g/rules.mdx": page("Text."),
  "content/g/cards.csv": "Name,Qty\nFog,2\n",
  "dist/index.html": "the last good build",
};

test.each<[string, Record<string, string>, string[], RegExp]>([
  ["broken YAML", { "content/g/game.yaml": "title: G\ntheme: [\n" }, [], /content\/g\/game\.yaml, line \d/],
  [
    "broken MDX",
    { "content/g/rules.mdx": page("One.\n\n<Ruling>\n\nTwo.") },
    [],
    /content\/g\/rules\.mdx, line 7/,
  ],
  ["a dead link", { "content/g/rules.mdx": page("[Go](./rule.mdx)") }, [], /rules\.mdx, line 5/],
  [
    "an unknown card",
    { "content/g/rules.mdx": page('<Card name="Frog" />') },
    [],
    /rules\.mdx, line 5[^]*Did you mean "Fog"/,
  ],
  ["a bad count", { "content/g/cards.csv": "Name,Qty\nFog,two\n" }, [], /cards\.csv, row 2, column "Qty"/],
  [
    "a switch out of range",
    { "r.yaml": "ode:\n  decks: 9\n" },
    ["--rules", "r.yaml"],
    /r\.yaml, line 2[^]*1, 2, 3 or 4/,
  ],
  ["a missing rules file", {}, ["--rules", "r.yaml"], /r\.yaml: there is no such file/],
  ["a whole address as base", {}, ["--base", "https://example.org/g"], /^--base/],
  ["output among the sources", {}, ["--out", "content/g"], /^--out/],
  [
    "code that fails as the page is drawn",
    { "content/g/rules.mdx": page("<WebOnly>\n\n{JSON.parse('')}\n\n</WebOnly>") },
    [],
    /content\/g\/rules\.mdx[^]*JSON/,
  ],
])("%s stops the build with its place, and the last one stays", async (_, files, args, message) => {
  const cwd = writeFiles(scratchFolder(), { ...PROJECT, ...files });
  const { status, stdout, stderr } = await runDeckpress(["build", ...args], { cwd });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([status, stdout]).toEqual([1, ""]);
  expect(readdirSync(join(cwd, "dist"))).toEqual(["index.html"]);
  expect(readFileSync(join(cwd, "dist/index.html"), "utf8")).toBe("the last good build");
});
