import type { Context } from "../context.ts";
import { mismatches } from "../questions/expectation.ts";
import { figureOf, figureText, unitOf } from "../questions/figures.ts";
import { inForce } from "../questions/posed.ts";
import { humanized } from "../text.ts";
import type { Block, Worked } from "../tree.ts";
import { workedOf } from "./desk.ts";
import { openExample, type ExampleProps } from "./opening.ts";

function fieldLines(fields: object, wording: (value: unknown, name: string) => string | undefined): string[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    const words = wording(value, name);
    return words === undefined ? [] : [`${humanized(name)}: ${words}`];
  });
}

/** A question with no cards to lay out is shown as what was asked and what came of it. */
function plainlyWorked(question: object, answer: object): Worked {
  const asked = fieldLines(question, (value, name) =>
    name === "ask" || typeof value === "object"
      ? undefined
      : typeof value === "boolean"
        ? value
          ? "yes"
          : "no"
        : String(value),
  );
  const [headline = "", ...rest] = fieldLines(answer, (value, name) => {
    const figure = figureOf(value);
    return figure === undefined ? undefined : figureText(figure, unitOf(figure, name));
  });
  return {
    setup: asked.join(" · "),
    groups: [],
    steps: [],
    outcome: { headline, detail: rest.join(" · "), tone: "plain" },
  };
}

export function example(props: ExampleProps, context: Context, children: readonly Block[]): Block[] {
  const { game, engine } = context;
  const frame = { kind: "example", title: props.title, children } as const;
  if (engine?.desks[props.question.ask]) {
    const { desk, then, note } = openExample(props, game, engine);
    return [{ ...frame, worked: workedOf(desk), then, note }];
  }
  const question = props.keep ? props.question : inForce(props, game, engine);
  const answer = context.answer(question);
  const then = mismatches(props.expect ?? {}, answer).length === 0 ? props.then : undefined;
  return [{ ...frame, worked: plainlyWorked(question, answer), then }];
}
