import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { turnsDesk } from "../engines/colors/turn-desks.ts";
import { ask } from "../../ask/ask.ts";
import { checkQuestion } from "../../ask/check-question.ts";
import { engineScope, everySetting, read } from "../fixtures/pages.ts";
import type { Desk, Play } from "./desk.ts";
import { checkExample } from "./example-schema.ts";
import { deskOf, openExample } from "./opening.ts";

const check = {
  ask: "ode.check",
  attribute: "reason",
  value: 5,
  play: ["6D", "KC"],
  deck: ["2D", "3S"],
  target: 18,
};
const side = { attribute: "ego", value: 4 };
const score = (...cards: string[]) => ({
  ask: "colors.score",
  rating: 9,
  action: "magic",
  pile: cards.map((card) => ({ card, proficiency: "barter" })),
});
const QUESTIONS = [
  check,
  { ...check, play: ["Joker"], rules: { jokers: true } },
  {
    ask: "ode.opposed",
    actor: { ...side, play: ["4H"] },
    opponent: { ...side, play: ["5H", "QS"] },
    deck: ["2H", "AS", "9C"],
  },
  {
    ask: "ode.improve",
    attribute: "ego",
    attributes: { fighting: 3, physical: 4, reason: 5, ego: 6 },
    deck: ["3H", "AS"],
  },
  { ask: "colors.challenge", deck: ["green-reverse", "wild", "blue-7"] },
  { ask: "colors.challenge", deck: ["red-skip", "red-0"] },
  score("red-reverse", "wild", "red-4", "red-4"),
  score("yellow-draw2", "green-0"),
  { ...score("major-13", "wands-3"), rules: { deck: "tarot" } },
];

function example(question: object, rest: string, choices = {}) {
  const scope = engineScope((question as any).ask.split(".")[0], choices);
  return read(`\n<Example question={${JSON.stringify(question)}} ${rest} />`, scope)[0];
}

const faces = ({ worked }: any) =>
  worked.groups.flatMap(({ cards }: any) => cards.map(({ face }: any) => face));
const total = ({ worked }: any) => worked.steps.at(-1).amount;

describe("an example", () => {
  it("shows each step of the sum, and the chance before a card is turned", () => {
    const { worked } = example(
      { ...check, play: ["6D"], target: 21 },
      'expect={{ total: 16, turned: ["2♦", "3s"] }}',
    );
    expect(worked.steps.flatMap(({ amount }: any) => amount ?? [])).toEqual(["5", "+6", "+2", "+3", "16"]);
    expect(worked.outcome).toMatchObject({ headline: "Failure", tone: "bad" });
    const { success } = ask({
      ask: "ode.odds",
      attribute: "reason",
      value: 5,
      from: "play",
      play: ["6D"],
      target: 21,
    }) as any;
    const [top, bottom] = success.split("/");
    expect(worked.chance).toContain(`${((100 * top) / bottom).toFixed(1)}% to succeed`);
  });

  it("stops the build when it expects what the rules do not give", () => {
    expect(() => example(check, "expect={{ total: 15 }}")).toThrow(
      'page.mdx, line 2, <Example>, field "expect.total": the example expects 15, but the rules give 16.',
    );
    expect(() => example(check, "expect={{ totl: 16 }}")).toThrow('Did you mean "total"?');
    expect(() => example(check, 'expect={{ turned: ["2D"] }}')).toThrow("expect.turned");
    expect(() => example(QUESTIONS[2]!, "expect={{ actor: { complications: 0 } }}")).toThrow(
      "expect.actor.complications",
    );
  });

  it("is not let off by rules that happen to make a wrong expectation right", () => {
    expect(() => example(check, "expect={{ total: 26 }}", { rules: { faceValue: 10 } })).toThrow("give 16");
  });

  it("may be written for a game's own rules, or taken over from the standard game", () => {
    const hack = { written: { faceValue: 10 } };
    expect(total(example(check, "expect={{ total: 26 }}", hack))).toBe("26");
    expect(total(example(check, "expect={{ total: 16 }}", hack))).toBe("26");
    expect(() => example(check, "expect={{ total: 17 }}", hack)).toThrow("give 26");
    expect(() => example(score("red-4"), "expect={{ total: 5 }}", { written: { deck: "tarot" } })).toThrow(
      "give 4",
    );
  });

  it("tells its story only while the result holds, unless it is kept", () => {
    const story = 'expect={{ success: false }} then="It stays shut."';
    const rules = { faceValue: 10 };
    expect(example(check, story)).toMatchObject({ then: "It stays shut.", note: undefined });
    expect(example(check, story, { rules })).toMatchObject({
      then: undefined,
      worked: { outcome: { tone: "good" } },
    });
    expect(example(check, `${story} keep`, { rules })).toMatchObject({
      then: "It stays shut.",
      note: expect.stringContaining("Faces add 0"),
    });
    expect(example(check, `${story} keep`, { rules: { jokers: true } }).note).toBeUndefined();
  });

  it("keeps a switch that it needs, and says so", () => {
    const shown = example({ ...check, play: ["Joker"] }, "", {
      written: { jokers: true },
      rules: { jokers: false },
    });
    expect(shown).toMatchObject({
      worked: { outcome: { tone: "good" } },
      note: expect.stringContaining("Two jokers"),
    });
  });

  it("is checked under the switch of the <When> around it", () => {
    const source = `<When faceValue={10}>\n<Example question={${JSON.stringify(check)}} expect={{ total: 26 }} />\n</When>`;
    expect(read(source)).toEqual([]);
    expect(total(read(source, engineScope("ode", { rules: { faceValue: 10 } }))[0])).toBe("26");
  });

  it("takes the cards of the deck in force, where it has them", () => {
    const pile = score("red-reverse", "wild", "green-4");
    expect(faces(example(pile, "", { rules: { deck: "playing" } }))).toEqual(["JS", "Joker", "4C"]);
    expect(faces(example(pile, "", { rules: { deck: "tarot" } }))).toEqual([
      "swords-queen",
      "major-18",
      "wands-4",
    ]);
    expect(faces(example(pile, "", { rules: { colorChange: "wild" } }))).toEqual([
      "wild",
      "wild-draw4",
      "green-4",
    ]);
    const block = example(score("red-skip"), "", { rules: { deck: "playing" } });
    expect([faces(block), block.note]).toEqual([["red-skip"], expect.stringContaining("Four-colour deck")]);
  });

  it("shows the figures of a question that has no cards, of any engine", () => {
    const source =
      '<Example question={{ ask: "ode.odds", attribute: "ego", value: 7, target: 12, from: "flip" }} expect={{ success: "5049/9212" }} />';
    expect(read(source, engineScope("colors"))[0].worked.outcome.headline).toBe("Success: 54.8%");
  });
});

describe.each(QUESTIONS)("$ask %#", (question) => {
  const engine = question.ask.split(".")[0]!;
  const settings = everySetting(engine);
  const open = (rules: any) => {
    const scope = engineScope(engine, { rules });
    return { scope, ...openExample(checkExample({ question }, scope), scope.game, scope.engine!) };
  };

  it("is a possible question under every setting of the switches", () => {
    for (const rules of settings) {
      const { play, desk, note } = open(rules);
      expect(desk.answer).toEqual(ask(play.question as any));
      expect(note === undefined).toBe(
        Object.entries(rules).every(([name, value]) => play.question.rules![name] === value),
      );
    }
  });

  function movesOf(desk: Desk, pick: number): (() => Play)[] {
    const slots = desk.rows.flatMap((row) => row.slots);
    const one = <T>(items: readonly T[]) => items.slice(pick % items.length).slice(0, 1);
    const fields = desk.fieldGroups.flatMap((group) => group.fields);
    return [
      desk.turn,
      desk.stop,
      desk.replay,
      () => desk.deal(pick),
      ...slots.flatMap((slot) => [slot.remove, ...one(slot.choices!().flatMap(({ next }) => next ?? []))]),
      ...one(fields).map((field) => () => {
        if (field.kind === "number") return field.set(field.least + (pick % (field.most - field.least + 1)));
        return field.kind === "toggle" ? field.set(!field.value) : field.set(one(field.options)[0]!.value);
      }),
    ].filter((move) => move !== undefined);
  }

  it("stays a possible question whatever the reader does", () => {
    const moves = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 12, maxLength: 12 });
    fc.assert(
      fc.property(fc.constantFrom(...settings), moves, (rules, choices) => {
        const { scope, ...opening } = open(rules);
        let { desk } = opening;
        for (const [which, pick] of choices) {
          const offered = movesOf(desk, pick);
          const play = offered[which % offered.length]!();
          checkQuestion(play.question);
          desk = deskOf(play, scope.game, scope.engine!);
          expect(JSON.stringify([desk.setup, desk.steps, desk.outcome, desk.chance])).not.toMatch(
            /undefined|NaN|no card left/,
          );
        }
      }),
      { seed: 7, numRuns: 25 },
    );
  });

  it("comes to the same result when its cards are turned one at a time", () => {
    const { scope, desk: first } = open({});
    let desk = first;
    for (let next = first.replay; next; next = desk.turn) desk = deskOf(next(), scope.game, scope.engine!);
    expect([desk.steps, desk.outcome]).toEqual([first.steps, first.outcome]);
  });
});

it("lets each side of an opposed check stop, and hands the next card to the other", () => {
  const scope = engineScope("ode");
  const after = (move?: () => Play) => deskOf(move!(), scope.game, scope.engine!);
  const { desk } = openExample(checkExample({ question: QUESTIONS[2] }, scope), scope.game, scope.engine!);
  const end = after(after(after(after(desk.replay).stop).turn).stop);
  expect(end.answer).toMatchObject({
    actor: { total: 8, turned: [] },
    opponent: { total: 11, turned: ["2H"] },
  });
  expect([end.turn, end.outcome.headline]).toEqual([undefined, "Failure"]);
});

describe("a deal", () => {
  const dealt = (engine: string, props: string, rules = {}) =>
    read(`<Deal ${props} />`, engineScope(engine, { rules }))[0];
  const sizes = ({ worked }: any) => worked.groups.map(({ cards }: any) => cards.length);

  it("fills every hand from the deck in force", () => {
    const ode = dealt("ode", 'of="hands" players={3}', { jokers: true });
    expect([sizes(ode), ode.worked.outcome.detail]).toEqual([[5, 5, 5, 6], "That leaves 33 in the deck."]);
    const tarot = dealt("colors", 'of="hands" players={6}', { deck: "tarot" });
    expect([new Set(faces(tarot)).size, tarot.worked.outcome.detail]).toEqual([
      36,
      expect.stringContaining("leaves 42"),
    ]);
    expect(sizes(dealt("colors", 'of="hands" players={6}', { deck: "playingSingle" }))).toHaveLength(6);
  });

  const lines = ({ worked }: any) => worked.steps.map(({ text }: any) => text);

  it.each([1, 2, 3, 4, 5, 6])("refills only the GM and the next player after a round of %i", (players) => {
    const round = dealt("ode", `of="turns" players={${players}} seed={${players}}`);
    const [first, ...others] = sizes(round);
    expect([first, others.at(-1)]).toEqual([5, 3 + players]);
    const gained = round.worked.steps.reduce(
      (sum: number, { amount = "0" }: any) => sum + Number(amount.replace("−", "-")),
      0,
    );
    expect(first + others.reduce((sum: number, size: number) => sum + size, 0)).toBe(
      6 * players + 3 + gained,
    );
    expect(round.worked.outcome.headline).toBe("Player 1 has the turn");
  });

  it.each(["colors", "playingSingle", "tarot"])("plays the %s deck to its end, under either rule", (deck) => {
    for (let players = 1; players <= 6; players++) {
      const props = `of="deck-end" players={${players}} seed={${players}}`;
      expect(dealt("colors", props, { deck }).worked.outcome.detail).toContain("the session is over");
      const goesOn = dealt("colors", props, { deck, deckEnd: "reshuffle", plays: "unlimited" });
      expect(lines(goesOn)).toContain("The discards are shuffled into a new deck.");
    }
  });

  it("follows a challenge move by move, to the end that it opened with", () => {
    const { rules, labels } = engineScope("colors").game;
    const makeDesk = (play: any) => turnsDesk(play, labels);
    const whole = makeDesk({ question: { ask: "colors.deal.turns", rules, seed: 4, players: 3 } });
    let desk = makeDesk(whole.replay!());
    expect([desk.rows.map(({ slots }) => slots.length), desk.outcome.headline]).toEqual([
      [7, 6, 6],
      "Player 1 is up",
    ]);
    while (desk.turn) desk = makeDesk(desk.turn());
    expect([desk.steps, desk.outcome]).toEqual([whole.steps, whole.outcome]);
  });

  it.each([1, 2, 3])("keeps the first four cards from 3 to 8 for a character, with seed %i", (seed) => {
    const { groups, outcome } = dealt("ode", `of="character" seed={${seed}}`).worked;
    const kept = groups[0].cards.filter(({ face }: any) => /^[3-8]/.test(face));
    expect(groups[0].cards.filter(({ caption }: any) => caption === "Keep")).toEqual(kept);
    expect(outcome.headline.match(/\d/g)).toEqual(kept.map(({ face }: any) => face[0]));
    expect([kept.length, groups[0].cards.at(-1)]).toEqual([4, kept[3]]);
  });
});
