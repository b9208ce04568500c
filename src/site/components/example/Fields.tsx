import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Field, FieldGroup, Play } from "../../../document/examples/desk.ts";

interface FieldProps<Kind extends Field["kind"] = Field["kind"]> {
  readonly field: Field & { readonly kind: Kind };
  readonly onPlay: (play: Play) => void;
}

function NumberField({
  field: { label, value, least, most, set },
  onPlay,
}: FieldProps<"number">): JSX.Element {
  // What is half typed, or out of range, stays in the box and changes nothing.
  const [draft, setDraft] = useState<string>();
  const allows = (number: number): boolean => Number.isInteger(number) && number >= least && number <= most;
  const isWrong = draft !== undefined && draft !== "" && !allows(Number(draft));

  function type(text: string): void {
    setDraft(text);
    if (text !== "" && allows(Number(text))) onPlay(set(Number(text)));
  }

  const step = (by: 1 | -1): JSX.Element => (
    <button
      type="button"
      class="dp-button"
      tabIndex={-1}
      aria-label={`${by > 0 ? "Raise" : "Lower"} ${label}`}
      aria-disabled={!allows(value + by)}
      onClick={() => {
        setDraft(undefined);
        if (allows(value + by)) onPlay(set(value + by));
      }}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  return (
    <div class="dp-field">
      <span aria-hidden="true">{label}</span>
      <div class="example-number">
        {step(-1)}
        <input
          type="number"
          class="dp-input"
          aria-label={label}
          aria-invalid={isWrong}
          min={least}
          max={most}
          value={draft ?? value}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={() => setDraft(undefined)}
        />
        {step(1)}
      </div>
      {isWrong && (
        <span class="example-wrong" role="alert">
          Use a whole number from {least} to {most}.
        </span>
      )}
    </div>
  );
}

function Control({ field, onPlay }: FieldProps): JSX.Element {
  if (field.kind === "number") return <NumberField field={field} onPlay={onPlay} />;
  if (field.kind === "toggle")
    return (
      <label class="dp-check">
        <input
          type="checkbox"
          checked={field.value}
          onChange={({ currentTarget }) => onPlay(field.set(currentTarget.checked))}
        />
        {field.label}
      </label>
    );
  return (
    <label class="dp-field">
      <span>{field.label}</span>
      <select value={field.value} onChange={({ currentTarget }) => onPlay(field.set(currentTarget.value))}>
        {field.options.map(({ value, label }) => (
          <option value={value} key={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Fields({
  groups,
  onPlay,
}: {
  readonly groups: readonly FieldGroup[];
  readonly onPlay: (play: Play) => void;
}): JSX.Element {
  return (
    <div class="example-fields">
      {groups.map(({ label, fields }, index) => (
        <fieldset key={index}>
          <legend class={label ? "dp-kicker" : "sr-only"}>{label || "The numbers"}</legend>
          {fields.map((field) => (
            <Control field={field} onPlay={onPlay} key={field.label} />
          ))}
        </fieldset>
      ))}
    </div>
  );
}
