import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shortPlayingName } from "../../../../cards/playing-card.ts";
import { legalMoves, readyCharacters } from "../../../../games/ode/table/legal-moves.ts";
import { seatAt } from "../../../../games/ode/table/state.ts";
import { Decision, MoveButton } from "../Decision.tsx";
import { Segments } from "../../parts/fields.tsx";
import { Hand } from "../Hand.tsx";
import { DeclareCheck } from "./DeclareCheck.tsx";
import type { OdeProps } from "./props.ts";

export function TakeTurn(props: OdeProps): JSX.Element {
  const { table, covered, onUncover, onMove } = props;
  const { hand, name } = seatAt(table, table.turn);
  const ready = readyCharacters(table);
  const [actor, setActor] = useState(ready[0]);
  const [chosen, setChosen] = useState<number>();
  const card = chosen === undefined || covered ? undefined : hand[chosen];
  const discarding = legalMoves(table).find((move) => card && move.type === "pass" && move.discard === card);
  return (
    <Decision prompt={`Round ${table.round}: ${name}’s turn`}>
      <Hand
        owner={name}
        cards={hand}
        look="playing"
        covered={covered}
        onUncover={onUncover}
        chosen={chosen === undefined ? [] : [chosen]}
        onChoose={(place) => setChosen(place === chosen ? undefined : place)}
      />
      {ready.length > 1 && (
        <Segments
          label="Who acts"
          options={ready.map((value) => ({ value, label: value.name }))}
          value={actor}
          onChange={setActor}
        />
      )}
      {actor ? (
        <DeclareCheck key={actor.id} {...props} actor={actor} />
      ) : (
        <p class="dp-hint">The GM has no character who can act. Bring one in below, or pass.</p>
      )}
      <div class="dp-row play-otherwise">
        <MoveButton onClick={() => onMove(discarding ?? { type: "pass" })}>
          {discarding && card
            ? `Pass and discard ${shortPlayingName(card)}`
            : table.acted.length > 0
              ? "End the turn"
              : "Pass"}
        </MoveButton>
        {!card && table.acted.length === 0 && (
          <span class="dp-hint">To discard a card as you pass, choose it first.</span>
        )}
      </div>
    </Decision>
  );
}
