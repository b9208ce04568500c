import type { ComponentChildren, JSX } from "preact";
import type { Card } from "../../../cards/card.ts";
import { Back, Face, type DeckLook } from "../parts/Face.tsx";

interface FeltProps {
  readonly look: DeckLook;
  readonly deckLabel?: string;
  readonly deck: readonly Card[];
  readonly discards: readonly Card[];
  /** Cards that have left the game. */
  readonly out?: readonly Card[];
  readonly children: ComponentChildren;
}

function Stack({
  label,
  count,
  children,
}: {
  label: string;
  count: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <span class="play-place">{count > 0 && children}</span>
      <span>
        {label} <strong>{count}</strong>
      </span>
    </li>
  );
}

function FaceUp({ label, cards }: { readonly label: string; readonly cards: readonly Card[] }): JSX.Element {
  const top = cards.at(-1);
  return (
    <Stack label={label} count={cards.length}>
      {top && <Face card={top} />}
    </Stack>
  );
}

/** The middle of the table: the deck and discards, beside whatever is being played. */
export function Felt({
  look,
  deckLabel = "Deck",
  deck,
  discards,
  out = [],
  children,
}: FeltProps): JSX.Element {
  return (
    <section class="play-felt" aria-label="The table">
      <ul class="play-stacks">
        <Stack label={deckLabel} count={deck.length}>
          <Back deck={look} />
        </Stack>
        <FaceUp label="Discards" cards={discards} />
        {out.length > 0 && <FaceUp label="Out" cards={out} />}
      </ul>
      <div class="play-middle">{children}</div>
    </section>
  );
}

export interface Laid {
  readonly card: Card;
  readonly caption?: string;
}

interface SpreadProps {
  readonly title: string;
  readonly cards: readonly Laid[];
  readonly total?: string;
}

/** A row of face-up cards with what they come to. */
export function Spread({ title, cards, total }: SpreadProps): JSX.Element {
  return (
    <div class="play-row">
      <p class="play-row-title">{title}</p>
      <div class="play-laid">
        {cards.length === 0 && <span class="play-place" />}
        {cards.map(({ card, caption }, index) => (
          <figure key={`${index} ${card}`}>
            <Face card={card} />
            {caption && <figcaption>{caption}</figcaption>}
          </figure>
        ))}
        {total !== undefined && (
          <p class="play-total">
            <span class="sr-only">Total: </span>
            {total}
          </p>
        )}
      </div>
    </div>
  );
}
