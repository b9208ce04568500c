import fc from "fast-check";
import { expect, test } from "vitest";
import { FakeStorage, openTab } from "./fixtures/fake-browser.ts";
import { colors, ode } from "./fixtures/games.ts";

const { shareLink, readShareLink } = await openTab(new FakeStorage(), "/club/");
const DATA = { rules: { jokers: true }, notes: ["Ничья — в пользу ГМ"] };
const FORMAT_1 =
  "#share=1.q1ZKzUvPzEtVslLKT0lV0lEqyc_PUbJSKk4tKcnMSy9W0lFKSSxJVLKqVioqzUktBjGy8rNTi4qVrEqKSlNrdZTy8ktA4tFKF-Ze2HGx_WLPxX6FRw1TFC5sUriw_8K-C7sv9lzYfrFZ4cLkC3OUYmtrAQ.6acd9fbf";

test("reads a format 1 link, also with a full stop or bracket after it", () => {
  for (const tail of ["", ".", ")"]) expect(readShareLink(ode, "settings", FORMAT_1 + tail)).toEqual(DATA);
});

test("carries any text, under the site's base", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: "binary" })), (notes) => {
      const url = new URL(shareLink(ode, "settings", { notes }));
      expect(url.pathname).toBe("/club/ode/settings/");
      expect(readShareLink(ode, "settings", url.hash)).toEqual({ notes });
    }),
    { seed: 1 },
  );
});

test("refuses a link cut short or changed at any place", () => {
  for (let at = "#share=1.".length; at < FORMAT_1.length; at++) {
    const changed = FORMAT_1.slice(0, at) + (FORMAT_1[at] === "a" ? "b" : "a") + FORMAT_1.slice(at + 1);
    for (const hash of [FORMAT_1.slice(0, at), changed])
      expect(() => readShareLink(ode, "settings", hash)).toThrow("damaged or cut short");
  }
});

test("refuses a newer, foreign or overlong link, and passes over an ordinary anchor", () => {
  expect(() => readShareLink(ode, "settings", "#share=2.anything")).toThrow("newer version");
  expect(() => readShareLink(colors, "settings", FORMAT_1)).toThrow("another game");
  expect(() => readShareLink(ode, "characters", FORMAT_1)).toThrow("another page");
  expect(() => readShareLink(ode, "settings", FORMAT_1 + "a".repeat(40_000))).toThrow("longer than");
  expect(readShareLink(ode, "settings", "#backup")).toBeUndefined();
});
