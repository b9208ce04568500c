import fc from "fast-check";
import { expect, it } from "vitest";
import { parseMarkup } from "./markup.ts";

const parse = (text: string) => parseMarkup(text, (name) => name === "coin");
const shown = (text: string) =>
  parse(text)
    .map(({ kind, value, bold, italic }) => {
      const tag = (bold ? "b" : "") + (italic ? "i" : "");
      const body = kind === "icon" ? `@${value}` : value;
      return tag ? `${tag}[${body}]` : body;
    })
    .join("");

it.each([
  ["**Draw:** take *two*.", "b[Draw:] take i[two]."],
  ["***both*** and **a *b* c**", "bi[both] and b[a ]bi[b]b[ c]"],
  ["**a***b*", "b[a]i[b]"],
  ["Pay **2{coin}**, not {gold}", "Pay b[2]b[@coin], not {gold}"],
  ["これは*大事*です", "これはi[大事]です"],
  ["\\*a\\* \\{coin}", "*a* {coin}"],
])("reads %s", (text, expected) => {
  expect(shown(text)).toBe(expected);
});

it.each([
  "2*3 + 4*5",
  "2 * 3 * 4",
  "* one\n* two",
  "*/*",
  "Cost 3*, or 4*",
  "**open",
  "*******",
  "<b>a</b> & _b_ {{coin",
  "C:\\new",
])("prints %j as typed", (text) => expect(shown(text)).toBe(text));

it("never loses anything but stars", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."**a {}\n2") }), (text) => {
      const kept = parse(text).map((piece) => piece.value);
      expect(kept.join("").replaceAll("*", "")).toBe(text.replaceAll("*", ""));
    }),
    { seed: 3, numRuns: 500 },
  );
});
