import type { ComponentChildren, JSX } from "preact";
import "./felt.css";

interface PlaceProps {
  readonly label?: string;
  readonly children?: ComponentChildren;
}

/** The cloth that cards are laid on. A game's own cards are laid large enough to read. */
export function Felt({
  large,
  children,
}: {
  readonly large?: boolean;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return <div class={`felt not-content${large ? " felt-large" : ""}`}>{children}</div>;
}

export function FeltRow({ label, children }: PlaceProps): JSX.Element {
  return (
    <div class="felt-row" role={label ? "group" : undefined} aria-label={label || undefined}>
      {label && (
        <span class="felt-label" aria-hidden="true">
          {label}
        </span>
      )}
      <div class="felt-cards">{children}</div>
    </div>
  );
}

export function FeltPlace({ label, children }: PlaceProps): JSX.Element {
  return (
    <div class="felt-place">
      {children}
      {label && <span class="felt-caption">{label}</span>}
    </div>
  );
}
