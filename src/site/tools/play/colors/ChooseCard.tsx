import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cardName, type Card } from "../../../../cards/card.ts";
import { hasNumber, roleOf } from "../../../../games/colors/card-role.ts";
import { legalMoves, type Move } from "../../../../games/colors/moves.ts";
import { scoreCard } from "../../../../games/colors/score.ts";
import { HAND_SIZE, playerUp, type Table } from "../../../../games/colors/table.ts";
import { actionLabel } from "../../../../games/colors/wording/actions.ts";
import { cardNote, cardTitle } from "../../../../games/colors/wording/card-note.ts";
import type { Labels } from "../../../../games/ruleset.ts";
import { Decision, MoveButton } from "../Decision.tsx";
import { Hand } from "../Hand.tsx";
import { lookOf, type ColorsProps } from "./props.ts";

function taskOf(table: Table): string {
  const extra = playerUp(table).hand.length - HAND_SIZE;
  if (table.phase === "discarding") return `discard ${extra} more`;
  if (table.phase === "turn") return "play a card, or pass";
  return table.rules.drawExtras === "count" ? `play ${extra} more` : "play one of your cards";
}

function moveLabel(move: Move, labels: Labels): string {
  if (move.kind === "play")
    return `Play ${cardName(move.card)}${move.names ? ` as ${actionLabel(move.names, labels)}` : ""}`;
  if (move.kind === "discard") return `Discard ${cardName(move.card)}`;
  if (move.kind === "pass") return move.card ? "Discard it and pass" : "Pass";
  return "Give up the challenge";
}

export function ChooseCard({ game, table, covered, onUncover, onMove }: ColorsProps): JSX.Element {
  const { name, hand, proficiency } = playerUp(table);
  const { rules, challenge, tally } = table;
  const [chosen, setChosen] = useState<number>();
  const card = chosen === undefined || covered ? undefined : hand[chosen];
  const moves = legalMoves(table).filter((move) => !("card" in move) || move.card === card);

  function captionOf(held: Card): string {
    if (!challenge || !tally || !hasNumber(roleOf(held, rules))) return cardTitle(held, rules, game.labels);
    return `+${scoreCard(challenge, tally, { card: held, proficiency }, rules).points}`;
  }

  return (
    <Decision prompt={`${name}: ${taskOf(table)}`}>
      <Hand
        owner={name}
        cards={hand}
        look={lookOf(rules)}
        covered={covered}
        onUncover={onUncover}
        chosen={chosen === undefined ? [] : [chosen]}
        onChoose={(place) => setChosen(place === chosen ? undefined : place)}
        captionOf={captionOf}
      />
      {!covered && hand.length > 0 && (
        <p class="dp-hint">{card ? cardNote(card, rules, game.labels) : "Choose a card."}</p>
      )}
      <div class="dp-row">
        {moves.map((move) => (
          <MoveButton
            key={JSON.stringify(move)}
            primary={move.kind === "play" || move.kind === "discard"}
            onClick={() => onMove(move)}
          >
            {moveLabel(move, game.labels)}
          </MoveButton>
        ))}
      </div>
    </Decision>
  );
}
