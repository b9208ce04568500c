import type { JSX } from "preact";

/** A track of boxes, as on the printed sheet. It is decoration: put the figure beside it. */
export function Pips({ filled, of }: { readonly filled: number; readonly of: number }): JSX.Element {
  return (
    <span class="pips" aria-hidden="true">
      {Array.from({ length: of }, (_, index) => (
        <span key={index} class={index < filled ? "filled" : undefined} />
      ))}
    </span>
  );
}
