import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../../cards/card.ts";
import { anyCardGroup, anyCardView } from "../../../document/engines/any-card-view.ts";
import { CardPicker } from "../../components/parts/CardPicker.tsx";

interface AddCardProps<C extends Card> {
  readonly label: string;
  readonly primary?: boolean;
  /** The cards that may come next. */
  readonly cards: readonly C[];
  readonly onPick: (card: C) => void;
}

export function AddCard<C extends Card>({ label, primary, cards, onPick }: AddCardProps<C>): JSX.Element {
  const [picking, setPicking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`dp-button ${primary && cards.length > 0 ? "dp-primary" : ""}`}
        aria-disabled={cards.length === 0}
        onClick={() => setPicking(cards.length > 0)}
      >
        {label}
      </button>
      {picking && (
        <CardPicker
          title={label}
          choices={cards.map((card) => ({ card: anyCardView(card), group: anyCardGroup(card) }))}
          onPick={({ face }) => onPick(face as C)}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
