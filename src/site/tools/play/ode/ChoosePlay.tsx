import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shortPlayingName, type PlayingCard } from "../../../../cards/playing-card.ts";
import { complicates, isFace, isTrump } from "../../../../games/ode/card-values.ts";
import { isLegalPlay } from "../../../../games/ode/plays.ts";
import { characterOf, contenderOf, seatAt, type Phase } from "../../../../games/ode/table/state.ts";
import { nameOf, suitNameOf } from "../../../../games/ode/wording/words.ts";
import { Decision, MoveButton } from "../Decision.tsx";
import { Hand } from "../Hand.tsx";
import { Chance } from "./Chance.tsx";
import type { OdeProps } from "./props.ts";

interface ChoosePlayProps extends OdeProps {
  readonly phase: Extract<Phase, { kind: "play" }>;
}

export function ChoosePlay({ game, table, phase, covered, onUncover, onMove }: ChoosePlayProps): JSX.Element {
  const side = contenderOf(phase.check, phase.role);
  const character = characterOf(table, side.character);
  const { hand, name } = seatAt(table, character.seat);
  const [chosen, setChosen] = useState<readonly number[]>([]);
  const cardsAt = (places: readonly number[]): PlayingCard[] => places.flatMap((place) => hand[place] ?? []);
  const cards = cardsAt(chosen);

  /** A card joins the play if the two may go together, and otherwise takes its place. */
  function choose(place: number): void {
    if (chosen.includes(place)) setChosen(chosen.filter((other) => other !== place));
    else setChosen(isLegalPlay(cardsAt([...chosen, place])) ? [...chosen, place] : [place]);
  }

  function captionOf(card: PlayingCard): string {
    if (isTrump(card, side.attribute)) return "trump";
    return complicates(card, side) ? "risky" : isFace(card) ? "pairs" : "";
  }

  const playLabel =
    hand.length === 0
      ? "Play the top card of the deck"
      : `Play ${cards.map(shortPlayingName).join(" and ") || "a card"}`;
  return (
    <Decision
      prompt={`${character.name}: play for ${nameOf(side.attribute, game.labels)}, with ${suitNameOf(side.attribute)} as trumps`}
    >
      <Hand
        owner={name}
        cards={hand}
        look="playing"
        covered={covered}
        onUncover={onUncover}
        chosen={chosen}
        onChoose={choose}
        captionOf={(card) => captionOf(card as PlayingCard)}
      />
      {(!covered || hand.length === 0) && (
        <div class="dp-row">
          <MoveButton
            primary
            unavailable={hand.length > 0 && cards.length === 0}
            onClick={() => onMove({ type: "play", cards })}
          >
            {playLabel}
          </MoveButton>
          {cards.length > 0 && <Chance table={table} play={cards} />}
        </div>
      )}
    </Decision>
  );
}
