import { expect, test } from "vitest";
import { parseBase } from "./base-path.ts";

test.each([
  ["", ""],
  ["/", ""],
  ["my-game", "/my-game"],
  ["/a.b//C_d/", "/a.b/C_d"],
])("--base %j is %j", (typed, base) => expect(parseBase(typed)).toBe(base));

test.each(["https://example.org/game", "/a/../b", "/a b", "/a?b"])("--base %j is refused", (typed) => {
  expect(() => parseBase(typed)).toThrow("such as /my-game");
});
