import type { JSX } from "preact";
import { useState } from "preact/hooks";
import "./tools.css";

interface StepperProps {
  /** Names the control for screen readers. Show it beside the control yourself. */
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** A whole number, stepped or typed. */
export function Stepper({ label, value, min, max, onChange }: StepperProps): JSX.Element {
  // What is being typed may be empty or out of range on its way to a good number.
  const [typed, setTyped] = useState<string>();
  const [spoken, setSpoken] = useState("");
  const clamped = (number: number): number => Math.min(max, Math.max(min, Math.round(number)));

  function type({ value: text, valueAsNumber: number }: HTMLInputElement): void {
    setTyped(text);
    if (number === clamped(number)) onChange(number);
  }

  function settle({ valueAsNumber: number }: HTMLInputElement): void {
    setTyped(undefined);
    if (!Number.isNaN(number) && clamped(number) !== value) onChange(clamped(number));
  }

  function stepTo(next: number): void {
    setTyped(undefined);
    setSpoken(`${label} ${next}`);
    onChange(next);
  }

  // A button that became `disabled` at the limit would drop the keyboard's focus.
  const step = (by: 1 | -1, isAtLimit: boolean): JSX.Element => (
    <button
      type="button"
      aria-label={`${by > 0 ? "Raise" : "Lower"} ${label}`}
      aria-disabled={isAtLimit}
      onClick={() => isAtLimit || stepTo(value + by)}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );

  return (
    <span class="tool-stepper">
      {step(-1, value <= min)}
      <input
        type="number"
        aria-label={label}
        inputMode={min < 0 ? undefined : "numeric"}
        min={min}
        max={max}
        value={typed ?? value}
        style={{ width: `${Math.max(2, String(value).length) + 0.6}ch` }}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget)}
        onChange={(event) => settle(event.currentTarget)}
        onBlur={() => setTyped(undefined)}
      />
      {step(1, value >= max)}
      <span class="sr-only" aria-live="polite">
        {spoken}
      </span>
    </span>
  );
}
