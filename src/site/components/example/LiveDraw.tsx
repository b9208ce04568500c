import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { drawOutcome, drawSetup, shuffledDeck, type DrawProps } from "../../../document/deck/draw.ts";
import { announce } from "../../ui/announce.ts";
import { Felt, FeltPlace, FeltRow } from "../draw/Felt.tsx";
import { Action } from "./Action.tsx";
import { LaidCard } from "./LaidCard.tsx";
import { Reckoning } from "./Reckoning.tsx";
import { freshSeed, useKeptFocus, useReady } from "./use-controls.ts";

/** The cards from `first` up to `end` of a shuffled deck are on the table, and those before them are gone. */
interface Dealt {
  readonly seed: DrawProps["seed"];
  readonly first: number;
  readonly end: number;
}

/** Draws from a game's own deck, which runs down until it is shuffled. */
export function LiveDraw({ draw }: { readonly draw: DrawProps }): JSX.Element {
  const { count } = draw;
  const [moved, setMoved] = useState<Dealt>();
  const { seed, first, end } = moved ?? { seed: draw.seed, first: 0, end: count };
  const deck = useMemo(() => shuffledDeck(draw, seed), [draw, seed]);
  const hand = deck.slice(first, end);
  const left = deck.length - end;
  const ready = useReady();
  const root = useKeptFocus(moved);

  function move(next: Dealt): void {
    setMoved(next);
    const { headline, detail } = drawOutcome(
      shuffledDeck(draw, next.seed).slice(next.first, next.end),
      deck.length - next.end,
    );
    announce(`${headline}: ${detail}`);
  }

  return (
    <div ref={root} class="example-desk">
      <p class="example-setup">{drawSetup(draw, deck.length)}</p>
      <Felt large>
        <FeltRow>
          {hand.map(({ view }, index) => (
            <FeltPlace key={`${seed}/${first + index}`}>
              <LaidCard card={view} arrives={moved !== undefined} />
            </FeltPlace>
          ))}
        </FeltRow>
      </Felt>
      <div class="example-actions">
        {left > 0 && (
          <Action
            key="next"
            look="dp-primary"
            ready={ready}
            onClick={() => move({ seed, first: end, end: end + Math.min(count, left) })}
          >
            {count === 1 ? "Draw the next card" : `Draw the next ${Math.min(count, left)}`}
          </Action>
        )}
        {left > 0 && (
          <Action key="more" ready={ready} onClick={() => move({ seed, first, end: end + 1 })}>
            Add one more
          </Action>
        )}
        <span class="example-spacer" key="spacer" />
        <Action key="shuffle" ready={ready} onClick={() => move({ seed: freshSeed(), first: 0, end: count })}>
          Shuffle and draw
        </Action>
      </div>
      <Reckoning worked={{ setup: "", steps: [], outcome: drawOutcome(hand, left) }} />
    </div>
  );
}
