import type { JSX } from "preact";
import { cardName, type Card } from "../../../cards/card.ts";
import { MoveButton } from "./Decision.tsx";
import { Back, Face, type DeckLook } from "../parts/Face.tsx";

interface HandProps {
  readonly owner: string;
  readonly cards: readonly Card[];
  readonly look: DeckLook;
  readonly covered: boolean;
  readonly onUncover: () => void;
  /** Places in `cards`. */
  readonly chosen: readonly number[];
  readonly onChoose: (place: number) => void;
  readonly captionOf?: (card: Card) => string;
}

export function Hand({
  owner,
  cards,
  look,
  covered,
  onUncover,
  chosen,
  onChoose,
  captionOf,
}: HandProps): JSX.Element {
  if (cards.length === 0) return <p class="dp-hint">{owner} holds no cards.</p>;
  if (covered) {
    return (
      <div class="play-covered">
        <div class="play-backs" aria-hidden="true">
          {cards.map(() => (
            <Back deck={look} />
          ))}
        </div>
        <MoveButton primary onClick={onUncover}>
          Show {owner}’s hand
        </MoveButton>
      </div>
    );
  }
  return (
    <div class="play-hand" role="group" aria-label={`${owner}’s hand`}>
      {cards.map((card, place) => (
        <button
          type="button"
          aria-label={[cardName(card), captionOf?.(card)].filter(Boolean).join(", ")}
          aria-pressed={chosen.includes(place)}
          onClick={() => onChoose(place)}
        >
          <Face card={card} />
          {captionOf && <span>{captionOf(card)}</span>}
        </button>
      ))}
    </div>
  );
}
