import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { logMarkdown } from "./log.ts";

const game: any = { id: "ode", title: "ODE", engine: "ode" };
const piece = fc.constantFrom(
  "*",
  "_",
  "`",
  "<b>",
  "&amp;",
  "[a](b)",
  "![a](b)",
  "# ",
  "\n",
  "- ",
  "1. ",
  "~~",
  "|",
  "\\",
  "---",
  "a",
  " ",
  ">",
);
const markup = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(""));

test("whatever is typed reads back from the Markdown as the same plain text", () => {
  fc.assert(
    fc.property(markup, fc.constantFrom("heading", "event", "result", "note"), (text, kind) => {
      fc.pre(text.trim() !== "");
      const markdown = logMarkdown(game, { title: "A game", seed: "1", rules: {} } as any, [{ kind, text }]);
      let node: any = unified().use(remarkParse).use(remarkGfm).parse(markdown).children[2];
      while (node.children?.length === 1) node = node.children[0];
      expect(node).toMatchObject({ type: "text", value: text.trim().replace(/\s+/g, " ") });
    }),
    { seed: 5, numRuns: 300 },
  );
});
