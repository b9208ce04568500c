import type { JSX } from "preact";

interface ActionProps {
  readonly children: string;
  readonly look?: "dp-primary" | "dp-quiet";
  readonly ready: boolean;
  readonly expanded?: boolean;
  readonly onClick: () => void;
}

export function Action({ children, look, ready, expanded, onClick }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={`dp-button dp-small ${look ?? ""}`}
      disabled={!ready}
      aria-expanded={expanded}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
