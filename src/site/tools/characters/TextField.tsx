import type { JSX } from "preact";

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly longest: number;
  readonly placeholder?: string;
  /** More than one makes it a box for several lines. */
  readonly rows?: number;
  readonly onInput: (text: string) => void;
}

export function TextField({
  label,
  value,
  longest,
  placeholder,
  rows = 1,
  onInput,
}: TextFieldProps): JSX.Element {
  const shared = {
    value,
    placeholder,
    maxLength: longest,
    dir: "auto",
    autocomplete: "off",
    onInput: (event: Event) => onInput((event.currentTarget as HTMLInputElement).value),
  } as const;
  return (
    <label class="dp-field">
      <span>{label}</span>
      {rows > 1 ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
    </label>
  );
}
