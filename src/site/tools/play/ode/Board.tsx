import type { JSX } from "preact";
import { legalMoves } from "../../../../games/ode/table/legal-moves.ts";
import { characterOf, contenderOf } from "../../../../games/ode/table/state.ts";
import { nameOf } from "../../../../games/ode/wording/words.ts";
import { bufferLeft, currentScores } from "../../../../games/ode/health.ts";
import { counted } from "../../../../input/words.ts";
import { LateWorkings } from "../Workings.tsx";
import { Decision, MoveButton } from "../Decision.tsx";
import { Chance } from "./Chance.tsx";
import { ChoosePlay } from "./ChoosePlay.tsx";
import { GmTools } from "./GmTools.tsx";
import type { OdeProps } from "./props.ts";
import { latestCheck, Stage, sumOf } from "./Stage.tsx";
import { TakeTurn } from "./TakeTurn.tsx";

function TurnOrStop({ name, table, onMove }: OdeProps & { readonly name: string }): JSX.Element {
  return (
    <Decision prompt={`${name}: turn another card?`}>
      <Chance table={table} />
      <div class="dp-row">
        <MoveButton primary onClick={() => onMove({ type: "turn" })}>
          Turn a card
        </MoveButton>
        <MoveButton onClick={() => onMove({ type: "stop" })}>Stop here</MoveButton>
      </div>
    </Decision>
  );
}

function PlacePoint({
  id,
  task,
  game,
  table,
  onMove,
}: OdeProps & { readonly id: number; readonly task: string }): JSX.Element {
  const character = characterOf(table, id);
  const scores = { ...currentScores(character), buffer: bufferLeft(character) };
  const change = table.phase.kind === "damage" ? -1 : 1;
  return (
    <Decision prompt={`${character.name}: ${task}`}>
      <div class="dp-row">
        {legalMoves(table).map(
          (move) =>
            move.type === "place" && (
              <MoveButton key={move.on} onClick={() => onMove(move)}>
                {move.on === "buffer" ? "Extra health" : nameOf(move.on, game.labels)} {scores[move.on]} to{" "}
                {scores[move.on] + change}
              </MoveButton>
            ),
        )}
      </div>
    </Decision>
  );
}

function Waiting(props: OdeProps): JSX.Element {
  const { table, events } = props;
  const { phase } = table;
  switch (phase.kind) {
    case "act":
      return <TakeTurn key={events.length} {...props} />;
    case "play":
      return <ChoosePlay key={events.length} {...props} phase={phase} />;
    case "trump": {
      const side = contenderOf(phase.check, phase.role);
      return <TurnOrStop {...props} name={characterOf(table, side.character).name} />;
    }
    case "improve":
      return <TurnOrStop {...props} name={characterOf(table, phase.character).name} />;
    case "damage":
      return (
        <PlacePoint
          {...props}
          id={phase.character}
          task={`place ${counted(phase.points, "point")} of damage`}
        />
      );
    case "heal":
      return <PlacePoint {...props} id={phase.character} task="choose what heals" />;
  }
}

export function Board(props: OdeProps): JSX.Element {
  const { game, table, events } = props;
  const check = latestCheck(events);
  return (
    <>
      <Stage game={game} table={table} check={check} />
      <Waiting {...props} />
      <LateWorkings steps={check ? sumOf(check, game.labels) : []} />
      {table.phase.kind === "act" && <GmTools {...props} />}
    </>
  );
}
