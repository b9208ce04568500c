import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { cardName, parseCard, type Card } from "../../../cards/card.ts";
import { capitalised } from "../../../input/words.ts";
import { AddCard } from "../parts/AddCard.tsx";
import { Face } from "../parts/Face.tsx";
import { TextField } from "../parts/fields.tsx";

const LONGEST_CARD_NAME = 40;

interface CardLookUpProps<C extends Card> {
  readonly cards: readonly C[];
  readonly explain: (card: C) => readonly string[];
  /** The fields that the answer depends on. */
  readonly children: ComponentChildren;
}

export function CardLookUp<C extends Card>({ cards, explain, children }: CardLookUpProps<C>): JSX.Element {
  const [card, setCard] = useState(cards[0] as C);
  const [typed, setTyped] = useState("");
  const named = (text: string): C | undefined => cards.find((one) => one === parseCard(text));

  function type(text: string): void {
    setTyped(text);
    setCard(named(text) ?? card);
  }

  function pick(picked: C): void {
    setTyped("");
    setCard(picked);
  }

  return (
    <div class="play-columns even">
      <div class="dp-panel dp-stack">
        <div class="play-note">
          <TextField
            label="Type a card"
            placeholder={cardName(card)}
            longest={LONGEST_CARD_NAME}
            value={typed}
            onChange={type}
          />
          <AddCard label="Pick one" primary cards={cards} onPick={pick} />
        </div>
        {typed.trim() && !named(typed) && (
          <p class="dp-hint">No card in this deck has that name yet. Keep typing, or pick one.</p>
        )}
        {children}
      </div>
      <div class="play-felt play-explained" role="status">
        <Face card={card} />
        <div>
          <h3>{capitalised(cardName(card))}</h3>
          {explain(card).map((line) => (
            <p>{line}</p>
          ))}
        </div>
      </div>
    </div>
  );
}
