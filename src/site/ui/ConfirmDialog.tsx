import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "./tools.css";

interface ConfirmDialogProps {
  readonly title: string;
  /** The words on the button that goes ahead. */
  readonly confirm: string;
  readonly cancel?: string;
  readonly danger?: boolean;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
  readonly children?: ComponentChildren;
}

/** A modal question, open for as long as it is rendered. Escape cancels, and the focus returns where it was. */
export function ConfirmDialog(props: ConfirmDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="tool-dialog" aria-labelledby={titleId} onCancel={props.onCancel}>
      <h2 id={titleId}>{props.title}</h2>
      {props.children}
      <div class="dp-row tool-end">
        <button type="button" class="dp-button" onClick={props.onCancel}>
          {props.cancel ?? "Cancel"}
        </button>
        <button
          type="button"
          class={`dp-button ${props.danger ? "dp-danger" : "dp-primary"}`}
          onClick={props.onConfirm}
        >
          {props.confirm}
        </button>
      </div>
    </dialog>
  );
}
