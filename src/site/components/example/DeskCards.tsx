import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Desk, Play, Row, Slot } from "../../../document/examples/desk.ts";
import { Felt, FeltPlace, FeltRow } from "../draw/Felt.tsx";
import { CardImage } from "../parts/CardImage.tsx";
import { CardPicker } from "../parts/CardPicker.tsx";
import { LaidCard } from "./LaidCard.tsx";

interface DeskCardsProps {
  readonly desk: Desk;
  readonly ready: boolean;
  readonly touched: boolean;
  readonly onPlay: (play: Play) => void;
}

function SlotPicker({
  slot,
  onPlay,
  onClose,
}: Pick<DeskCardsProps, "onPlay"> & { slot: Slot; onClose: () => void }): JSX.Element {
  const { card, hint, remove } = slot;
  const choices = slot.choices?.() ?? [];
  return (
    <CardPicker
      title={card ? "Choose another card" : "Add a card"}
      choices={choices.map((choice) => ({ ...choice, disabled: !choice.next }))}
      current={card?.face}
      hint={hint}
      onPick={({ face }) => {
        const next = choices.find((choice) => choice.card.face === face)?.next;
        if (next) onPlay(next());
      }}
      onRemove={remove && (() => onPlay(remove()))}
      onClose={onClose}
    />
  );
}

/** The cards of an example. Each is a button that swaps it for another. */
export function DeskCards({ desk: { rows, turn }, ready, touched, onPlay }: DeskCardsProps): JSX.Element {
  const [picking, setPicking] = useState<Slot>();
  const sides = [...new Set(rows.map(({ side }) => side))];

  const rowView = ({ label, slots, faceDown }: Row): JSX.Element => (
    <FeltRow label={label} key={label}>
      {slots.map((slot, index) => (
        <FeltPlace label={slot.caption} key={index}>
          {slot.card && !slot.choices ? (
            <LaidCard card={slot.card} arrives={touched} key={slot.card.face} />
          ) : (
            <button
              type="button"
              class={slot.card ? "example-card" : "example-card example-gap"}
              aria-label={slot.card ? `Change the ${slot.card.name.replace(/^the /, "")}` : "Add a card"}
              aria-haspopup="dialog"
              disabled={!ready}
              onClick={() => setPicking(slot)}
            >
              {slot.card ? <LaidCard card={slot.card} arrives={touched} key={slot.card.face} /> : "+"}
            </button>
          )}
        </FeltPlace>
      ))}
      {faceDown && turn && (
        <FeltPlace key="face down">
          <button
            type="button"
            class="example-card example-next"
            aria-label="Turn this card"
            onClick={() => onPlay(turn())}
          >
            <CardImage card={faceDown} decorative />
          </button>
        </FeltPlace>
      )}
    </FeltRow>
  );

  return (
    <>
      <Felt>
        {sides.map((side) => (
          <div class="example-side" key={side}>
            {rows.filter((row) => row.side === side).map(rowView)}
          </div>
        ))}
      </Felt>
      {picking && <SlotPicker slot={picking} onPlay={onPlay} onClose={() => setPicking(undefined)} />}
    </>
  );
}
