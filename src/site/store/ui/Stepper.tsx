import type { JSX } from "preact";
import "./tools.css";

interface StepperProps {
  /** Names the control for screen readers. Show it beside the control yourself. */
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps): JSX.Element {
  // A button that became `disabled` at the limit would drop the keyboard's focus.
  const step = (by: 1 | -1, isAtLimit: boolean): JSX.Element => (
    <button
      type="button"
      aria-label={`${by > 0 ? "Raise" : "Lower"} ${label}`}
      aria-disabled={isAtLimit}
      onClick={() => isAtLimit || onChange(value + by)}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  return (
    <span class="tool-stepper" role="group" aria-label={label}>
      {step(-1, value <= min)}
      <output>{value}</output>
      {step(1, value >= max)}
    </span>
  );
}
