import type { AnyQuestion, Setting } from "../context.ts";
import type { ExampleParts } from "../engines/engine-parts.ts";
import { mismatches } from "../questions/expectation.ts";
import { departures, inForce, type Posed } from "../questions/posed.ts";
import type { Desk, Play } from "./desk.ts";

export interface ExampleProps extends Posed {
  readonly title: string;
  readonly expect?: object;
  readonly then?: string;
  readonly keep: boolean;
  readonly sides?: readonly string[];
}

/** An example before the reader touches it. */
export interface Opening {
  readonly play: Play;
  readonly desk: Desk;
  readonly then?: string;
  readonly note?: string;
}

export function deskOf(play: Play, game: Setting, engine: ExampleParts): Desk {
  const makeDesk = engine.desks[play.question.ask];
  if (!makeDesk) throw new RangeError(`${play.question.ask} has no live example.`);
  return makeDesk(play as Play<never>, game.labels);
}

/** Plays the example by the rules in force. Its story is told only while it still ends as the author expects. */
export function openExample(props: ExampleProps, game: Setting, engine: ExampleParts): Opening {
  const open = (question: AnyQuestion): Opening & { asExpected: boolean } => {
    const play = {
      question,
      sides: props.sides,
      harms: ["damage", "damageBack"].some((field) => field in (props.expect ?? {})),
    };
    const desk = deskOf(play, game, engine);
    return { play, desk, asExpected: mismatches(props.expect ?? {}, desk.answer).length === 0 };
  };
  const followed = open(inForce(props, game, engine));
  const kept = props.keep && !followed.asExpected;
  const { play, desk, asExpected } = kept ? open(props.question) : followed;
  const differences = departures(play.question, game, engine);
  const reason = kept ? "So that the story holds, this example" : "This example";
  return {
    play,
    desk,
    then: asExpected ? props.then : undefined,
    note: differences ? `${reason} is played with ${differences}, unlike the rules in force.` : undefined,
  };
}
