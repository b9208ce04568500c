import { expect, test } from "vitest";
import { z } from "zod";
import { parseInput } from "./parse-input.ts";

const schema = z.strictObject({
  side: z.strictObject({ attribute: z.enum(["ego", "reason"]), value: z.int().min(0).max(30) }),
  play: z.array(z.string()).max(2).optional(),
  paper: z.union([z.literal("a4"), z.number()]).optional(),
});
const side = { attribute: "ego", value: 1 };

test.each([
  [{}, 'field "side": it is missing.\nGive a set of named fields.'],
  [
    { side: { ...side, attribute: "reson" } },
    'field "side.attribute": "reson" is not known.\nDid you mean "reason"?',
  ],
  [{ side: { ...side, valeu: 2 } }, 'field "side.valeu": there is no such field.\nDid you mean "value"?'],
  [{ side: { ...side, value: 31 } }, 'field "side.value": 31 is out of range.\nUse at most 30.'],
  [{ side: { ...side, value: 1.5 } }, "1.5 is not a whole number."],
  [{ side, play: ["a", "b", "c"] }, 'field "play": it has 3 entries.\nGive at most 2.'],
  [{ side, play: [7] }, 'field "play[0]": 7 is not text.'],
  [{ side, paper: "a5" }, 'Use "a4" or a number.'],
])("%j is refused with its place and the way out", (value, message) => {
  expect(() => parseInput(schema, value)).toThrow(message);
});
