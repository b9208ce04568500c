import type { JSX } from "preact";
import type { Card } from "../../../cards/card.ts";
import { anyCardView } from "../../../document/engines/any-card-view.ts";
import { cardBack } from "../../../document/engines/playing-card-view.ts";
import { CardImage } from "../../components/parts/CardImage.tsx";

export type DeckLook = Parameters<typeof cardBack>[0];

export function Face({ card }: { readonly card: Card }): JSX.Element {
  return <CardImage card={anyCardView(card)} />;
}

export function Back({ deck }: { readonly deck: DeckLook }): JSX.Element {
  return <CardImage card={cardBack(deck)} decorative />;
}
