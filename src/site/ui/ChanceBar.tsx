import type { JSX } from "preact";
import "./tools.css";

/** A bar filled to `share`, from 0 to 1. It is decoration: put the figure beside it. */
export function ChanceBar({ share }: { readonly share: number }): JSX.Element {
  return (
    <span class="tool-bar" aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}
