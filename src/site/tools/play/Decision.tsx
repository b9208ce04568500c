import type { ComponentChildren, JSX } from "preact";

interface DecisionProps {
  readonly prompt: string;
  readonly children: ComponentChildren;
}

/** What the table is waiting for, and the controls that answer it. The focus comes here after a move. */
export function Decision({ prompt, children }: DecisionProps): JSX.Element {
  return (
    <section class="dp-panel dp-stack play-decision" aria-labelledby="play-prompt">
      <h3 id="play-prompt" tabIndex={-1} data-prompt>
        {prompt}
      </h3>
      {children}
    </section>
  );
}

interface MoveButtonProps {
  readonly primary?: boolean;
  /** A button that became `disabled` would drop the keyboard's focus. */
  readonly unavailable?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function MoveButton({ primary, unavailable, onClick, children }: MoveButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`dp-button ${primary ? "dp-primary" : ""}`}
      aria-disabled={unavailable}
      onClick={() => unavailable || onClick()}
    >
      {children}
    </button>
  );
}
