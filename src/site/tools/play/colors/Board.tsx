import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_RATING } from "../../../../games/colors/challenge.ts";
import { legalMoves } from "../../../../games/colors/moves.ts";
import type { Action } from "../../../../games/colors/ruleset.ts";
import { playerUp } from "../../../../games/colors/table.ts";
import { actionLabel } from "../../../../games/colors/wording/actions.ts";
import { describeEvent } from "../../../../games/colors/wording/events.ts";
import { Decision, MoveButton } from "../Decision.tsx";
import { colorsStep } from "../../../../document/engines/colors/steps.ts";
import { LateWorkings } from "../Workings.tsx";
import { NumberField, Segments } from "../../parts/fields.tsx";
import { ChooseCard } from "./ChooseCard.tsx";
import { actionOptions, type ColorsProps } from "./props.ts";
import { Record } from "./Roster.tsx";
import { latestChallenge, Stage } from "./Stage.tsx";

const STARTING_RATING_PER_PLAYER = 8;

function OpenChallenge({ game, table, onMove }: ColorsProps): JSX.Element {
  const [rating, setRating] = useState(STARTING_RATING_PER_PLAYER * table.players.length);
  const [action, setAction] = useState<Action>("fighting");
  return (
    <Decision prompt={`${table.gm ? "The GM" : playerUp(table).name}: what is in the way next?`}>
      <div class="dp-row">
        <MoveButton primary onClick={() => onMove({ kind: "turn" })}>
          Turn a challenge
        </MoveButton>
        <MoveButton onClick={() => onMove({ kind: "end" })}>End the story here</MoveButton>
      </div>
      <details class="play-more play-otherwise" open={table.gm}>
        <summary>Set one yourself</summary>
        <div class="play-inline">
          <Segments label="Action" options={actionOptions(game.labels)} value={action} onChange={setAction} />
          <NumberField label="Rating" min={0} max={MAX_RATING} value={rating} onChange={setRating} />
          <MoveButton onClick={() => onMove({ kind: "set", rating, action })}>Set the challenge</MoveButton>
        </div>
      </details>
    </Decision>
  );
}

function Waiting(props: ColorsProps): JSX.Element {
  const { game, table, events, onMove } = props;
  switch (table.phase) {
    case "between":
      return <OpenChallenge {...props} />;
    case "naming":
      return (
        <Decision prompt="A colour change is turned. Which action does it add?">
          <div class="dp-row">
            {legalMoves(table).map(
              (move) =>
                move.kind === "name" && (
                  <MoveButton onClick={() => onMove(move)}>
                    {actionLabel(move.action, game.labels)}
                  </MoveButton>
                ),
            )}
          </div>
        </Decision>
      );
    case "over": {
      const ending = events.findLast(({ kind }) => kind === "session-over");
      return (
        <Decision prompt="The end">
          {ending && <p>{describeEvent(ending, table, game.labels)}</p>}
          <Record table={table} />
        </Decision>
      );
    }
    default:
      return <ChooseCard key={events.length} {...props} />;
  }
}

export function Board(props: ColorsProps): JSX.Element {
  const { game, table } = props;
  const events = latestChallenge(props.events);
  const steps = events.flatMap((event) => {
    if (event.kind === "turn-opened" || event.kind === "session-over") return [];
    const text = describeEvent(event, table, game.labels);
    return [event.kind === "played" ? { ...colorsStep(event.step, game.labels), text } : { text }];
  });
  return (
    <>
      <Stage game={game} table={table} events={events} />
      <Waiting {...props} />
      <LateWorkings steps={steps} />
    </>
  );
}
