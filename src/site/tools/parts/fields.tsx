import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Stepper } from "../../ui/Stepper.tsx";

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly options: readonly Option<Value>[];
}

export function Segments<Value>(props: ChoiceProps<Value> & { readonly hideLabel?: boolean }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="dp-segments">
      <legend class={props.hideLabel ? "sr-only" : undefined}>{props.label}</legend>
      {props.options.map(({ value, label }) => (
        <label>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="dp-field">
      <span>{label}</span>
      <select
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => onChange((options[event.currentTarget.selectedIndex] as Option<Value>).value)}
      >
        {options.map((option, index) => (
          <option value={index}>{option.label}</option>
        ))}
      </select>
    </label>
  );
}

interface TextFieldProps extends FieldProps<string> {
  readonly longest: number;
  readonly placeholder?: string;
  /** Given, it is a box for several lines. */
  readonly rows?: number;
}

export function TextField({
  label,
  value,
  longest,
  placeholder,
  rows,
  onChange,
}: TextFieldProps): JSX.Element {
  const shared = {
    value,
    placeholder,
    maxLength: longest,
    dir: "auto",
    autocomplete: "off",
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
  } as const;
  return (
    <label class="dp-field">
      <span>{label}</span>
      {rows ? <textarea rows={rows} {...shared} /> : <input {...shared} />}
    </label>
  );
}

export function NumberField(
  props: FieldProps<number> & { readonly min: number; readonly max: number },
): JSX.Element {
  return (
    <div class="dp-field tool-number">
      <span aria-hidden="true">{props.label}</span>
      <Stepper {...props} />
    </div>
  );
}

interface CheckProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Check({ label, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="dp-check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
