import type { JSX } from "preact";
import type { Outcome } from "../../../document/tree.ts";
import "./step-list.css";

export function OutcomeBanner({ outcome }: { readonly outcome: Outcome }): JSX.Element {
  return (
    <p class={`outcome outcome-${outcome.tone}`}>
      <strong class="outcome-headline">{outcome.headline}</strong> <span>{outcome.detail}</span>
    </p>
  );
}
