import type { JSX } from "preact";
import { withBase } from "../../base.ts";

export interface TurnedCard {
  readonly card: string;
  readonly name: string;
  readonly counts: boolean;
}

export function TurnedCards({ cards }: { readonly cards: readonly TurnedCard[] }): JSX.Element {
  return (
    <ul class="turned-cards" aria-label="Cards turned">
      {cards.map(({ card, name, counts }, index) => (
        <li key={`${index}${card}`} class={counts ? undefined : "passed-over"}>
          <img
            src={withBase(`/faces/${card}.svg`)}
            alt={counts ? name : `${name}, passed over`}
            width={60}
            height={84}
          />
        </li>
      ))}
    </ul>
  );
}
