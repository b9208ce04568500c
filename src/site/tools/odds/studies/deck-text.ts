import type { OwnDeck } from "../../../../document/context.ts";
import { choicesHint, quote } from "../../../../input/choices.ts";
import { InputError } from "../../../../input/input-error.ts";
import type { Want } from "../../../../odds/deck-count.ts";
import { DECK_LIMITS } from "../../../../odds/deck-limits.ts";

const COUNT_FIRST = /^(?<copies>\d+)(?:\s*[x×*]\s+|\s*[×*]|[\t,;]\s*|\s+(?!of\s))(?<name>.+)$/i;
const COUNT_LAST = /^(?<name>.+?)(?:\s+x\s*|\s*[×*:\t,;]\s*)(?<copies>\d+)$/i;
const MARKED_FIRST = /^\d+\s*(?:x\s|[×*])/i;
const NUMBER = String.raw`[+-]?\d+(?:\.\d+)?`;
const VALUES = new RegExp(String.raw`^(?<from>${NUMBER})(?:\.\.(?<to>[+-]?\d+))?(?:x(?<copies>\d+))?$`);
const MOST_NAMES_LISTED = 12;

const BOUNDS: readonly (readonly [RegExp, (first: number, second: number) => Want])[] = [
  [/^(\d+)\s*(?:to|-|–|\.\.)\s*(\d+)\s+(.+)$/i, (min, max) => ({ min, max })],
  [/^(?:at least|>=|≥)\s*(\d+)()\s+(.+)$/i, (min) => ({ min })],
  [/^(\d+)()(?:\+|\s+or more)\s+(.+)$/i, (min) => ({ min })],
  [/^(?:at most|up to|<=|≤)\s*(\d+)()\s+(.+)$/i, (max) => ({ max })],
  [/^(\d+)()\s+or (?:fewer|less)\s+(.+)$/i, (max) => ({ max })],
  [/^(?:exactly|=)\s*(\d+)()\s+(.+)$/i, (count) => ({ min: count, max: count })],
  [/^no()()\s+(.+)$/i, () => ({ max: 0 })],
];

function linesOf(
  typed: string,
  field: string,
): { line: string; refuse: (message: string, hint: string) => never }[] {
  return typed.split(/\r\n|[\r\n]/).flatMap((raw, index) => {
    const refuse = (message: string, hint: string): never => {
      throw new InputError({ place: `${field}, line ${index + 1}`, message, hint });
    };
    return raw.trim() === "" ? [] : [{ line: raw.trim(), refuse }];
  });
}

function keyOf(name: string): string {
  return name.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();
}

function sameAs(typed: string, names: Iterable<string>): string | undefined {
  return [...names].find((name) => keyOf(name) === keyOf(typed));
}

/** Copies by name, from lines such as `4 Goblin`, `4x Goblin`, `Goblin x4`, or two columns pasted from a spreadsheet. */
export function readNamedCards(typed: string): Map<string, number> {
  const deck = new Map<string, number>();
  const spellings = new Map<string, string>();
  for (const { line } of linesOf(typed, "The deck")) {
    const [first, last] = [COUNT_FIRST.exec(line), COUNT_LAST.exec(line)];
    const { name = line, copies = "1" } = (MARKED_FIRST.test(line) ? first : (last ?? first))?.groups ?? {};
    const known = spellings.get(keyOf(name)) ?? name.trim();
    spellings.set(keyOf(name), known);
    deck.set(known, (deck.get(known) ?? 0) + Number(copies));
  }
  return deck;
}

/** From lines such as `at least 2 Goblin`, `no Trap` and `1 to 3 Gold`. A name alone means at least one. */
export function readWants(typed: string, names: readonly string[]): Map<string, Want> {
  const wants = new Map<string, Want>();
  for (const { line, refuse } of linesOf(typed, "What you hope for")) {
    const bounded = sameAs(line, names) ? undefined : BOUNDS.find(([pattern]) => pattern.test(line));
    const [, first, second, wanted = line] = bounded?.[0].exec(line) ?? [];
    const name = sameAs(wanted, names) ?? sameAs(wanted.replace(/s$/i, ""), names);
    const [, count, rest] = /^(\d+)\s*x?\s+(.+)$/i.exec(line) ?? [];
    if (name === undefined && !bounded && rest)
      return refuse(
        `${quote(line)} can be read in two ways.`,
        `Write “at least ${count} ${rest}” or “exactly ${count} ${rest}”.`,
      );
    if (name === undefined) {
      const hint =
        names.length <= MOST_NAMES_LISTED ? choicesHint(wanted, names) : "Spell it as in the deck.";
      return refuse(`the deck has no ${quote(wanted)}.`, hint);
    }
    const [before, { min, max }] = [
      wants.get(name),
      bounded?.[1](Number(first), Number(second)) ?? { min: 1 },
    ];
    const most = Math.min(max ?? Infinity, before?.max ?? Infinity);
    wants.set(name, { min: Math.max(min ?? 0, before?.min ?? 0), ...(most < Infinity && { max: most }) });
  }
  return wants;
}

/** A value for each card, from entries such as `5`, `-1 x3` and `1..10 x4`. */
export function readValues(typed: string): number[] {
  const values: number[] = [];
  for (const { line, refuse } of linesOf(typed, "The values")) {
    const tidy = line
      .replaceAll("−", "-")
      .replace(/\s*[x×*]\s*/gi, "x")
      .replace(/\s*(?:\.\.|\bto\b)\s*/gi, "..");
    for (const entry of tidy.split(/[\s,;]+/).filter(Boolean)) {
      const { from, to = from, copies = "1" } = VALUES.exec(entry)?.groups ?? {};
      const count = Number(to) - Number(from) + 1;
      if (!(count >= 1 && Number.isInteger(count)))
        refuse(
          `${quote(entry)} is not a value.`,
          "Write a number such as 5, a run such as 1..10, and x4 after either for copies.",
        );
      if (values.length + count * Math.max(1, Number(copies)) > DECK_LIMITS.cards)
        refuse("the deck is too large.", `Use at most ${DECK_LIMITS.cards} cards.`);
      for (let step = 0; step < count; step++)
        values.push(...Array<number>(Number(copies)).fill(Number(from) + step));
    }
  }
  return values;
}

/** A game's own card list, as someone would have typed it. */
export function ownDeckPresets({ cards }: OwnDeck): Record<string, string | number> {
  const held = cards
    .filter(({ copies }) => copies > 0)
    .map(({ view, copies }) => ({ name: view.name.replace(/\s+/g, " "), copies }));
  const size = held.reduce((sum, { copies }) => sum + copies, 0);
  return {
    deck: held.map(({ name, copies }) => `${copies} × ${name}`).join("\n"),
    want: `at least 1 ${held[0]?.name}`,
    draw: Math.min(5, Math.ceil(size / 2)),
  };
}
