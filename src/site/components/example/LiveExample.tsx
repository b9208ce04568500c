import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Setting } from "../../../document/context.ts";
import type { ExampleParts } from "../../../document/engines/engine-parts.ts";
import type { Desk, Play } from "../../../document/examples/desk.ts";
import { deskOf, openExample, type ExampleProps } from "../../../document/examples/opening.ts";
import { announce } from "../../ui/announce.ts";
import { Action } from "./Action.tsx";
import { DeskCards } from "./DeskCards.tsx";
import { Fields } from "./Fields.tsx";
import { Reckoning } from "./Reckoning.tsx";
import { freshSeed, useKeptFocus, useReady } from "./use-controls.ts";

interface LiveExampleProps {
  readonly example: ExampleProps;
  readonly game: Setting;
  readonly engine: ExampleParts;
}

const LEADS = {
  card: { next: "Turn a card", again: "Turn card by card" },
  move: { next: "Next move", again: "Play move by move" },
} as const;

function cardsOn({ rows }: Desk): string[] {
  return rows.flatMap(({ slots }) => slots.flatMap(({ card }) => card?.name ?? []));
}

/** The cards that have appeared or the move that was made, and where that leaves things. */
function news(before: Desk, after: Desk): string {
  const earlier = cardsOn(before);
  const happened =
    after.advancesBy === "move"
      ? after.steps.slice(before.steps.length).map(({ text }) => text)
      : [
          cardsOn(after)
            .filter((name, index) => name !== earlier[index])
            .join(", "),
        ];
  const { headline, detail } = after.outcome;
  return [...happened, headline, detail]
    .filter(Boolean)
    .join(". ")
    .replace(/([.?])\./g, "$1");
}

/** Whether the reader has only turned the author's own cards again, so that the story still fits. */
function isSameTable(one: Desk, other: Desk): boolean {
  const shown = ({ setup, steps, outcome }: Desk): string => JSON.stringify([setup, steps, outcome]);
  return shown(one) === shown(other);
}

export function LiveExample({ example, game, engine }: LiveExampleProps): JSX.Element {
  const opening = useMemo(() => openExample(example, game, engine), [example, game, engine]);
  const [changed, setChanged] = useState<{ readonly from: object; readonly desk: Desk }>();
  const [showsFields, setShowsFields] = useState(false);
  const ready = useReady();
  // New house rules make a new opening, and what the reader did with the old one no longer applies.
  const desk = changed?.from === opening ? changed.desk : opening.desk;
  const root = useKeptFocus(desk);
  const { turn, stop, replay, fieldGroups } = desk;
  const lead = turn ?? replay;
  const isChangeable = desk.rows.some(({ slots }) => slots.some(({ choices }) => choices));
  const hasFields = fieldGroups.some(({ fields }) => fields.length > 0);

  function show(next: Desk): void {
    setChanged({ from: opening, desk: next });
    announce(news(desk, next));
  }
  const onPlay = (play: Play): void => show(deskOf(play, game, engine));

  return (
    <div ref={root} class="example-desk">
      <p class="example-setup">
        {desk.setup} {isChangeable && <span class="example-invite">Choose any card to change it</span>}
      </p>
      <DeskCards desk={desk} ready={ready} touched={changed !== undefined} onPlay={onPlay} />
      <div class="example-actions">
        {lead && (
          <Action key="lead" look="dp-primary" ready={ready} onClick={() => onPlay(lead())}>
            {LEADS[desk.advancesBy ?? "card"][turn ? "next" : "again"]}
          </Action>
        )}
        {stop && (
          <Action key="stop" ready={ready} onClick={() => onPlay(stop())}>
            Stop here
          </Action>
        )}
        <span class="example-spacer" key="spacer" />
        {desk !== opening.desk && (
          <Action key="reset" look="dp-quiet" ready={ready} onClick={() => show(opening.desk)}>
            Reset
          </Action>
        )}
        {hasFields && (
          <Action
            key="fields"
            ready={ready}
            expanded={showsFields}
            onClick={() => setShowsFields(!showsFields)}
          >
            Edit numbers
          </Action>
        )}
        <Action key="deal" ready={ready} onClick={() => onPlay(desk.deal(freshSeed()))}>
          Deal again
        </Action>
      </div>
      {showsFields && hasFields && <Fields groups={fieldGroups} onPlay={onPlay} />}
      <Reckoning
        worked={desk}
        then={isSameTable(desk, opening.desk) ? opening.then : undefined}
        note={opening.note}
      />
    </div>
  );
}
