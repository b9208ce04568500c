import { parsePlayingCard, type PlayingCard } from "../../../cards/playing-card.ts";

export interface RangeControl {
  readonly kind: "range";
  readonly label: string;
  readonly initial: number;
  readonly min: number;
  readonly max: number;
  readonly unit?: string;
  /** The slider stops at `max`, but a larger number up to this may be typed. */
  readonly typedMax?: number;
}

export interface ChoiceControl<Value extends string = string> {
  readonly kind: "choice";
  readonly label: string;
  readonly initial: Value;
  /** An option that is one of the game's labels goes by that. */
  readonly options: Readonly<Record<Value, string>>;
}

export interface FlagControl {
  readonly kind: "flag";
  readonly label: string;
  readonly initial: boolean;
}

export interface CardsControl {
  readonly kind: "cards";
  readonly label: string;
  readonly initial: readonly PlayingCard[];
  readonly most: number;
}

export interface TextControl {
  readonly kind: "text";
  readonly label: string;
  readonly initial: string;
  readonly hint: string;
  readonly rows: number;
}

export type Control = RangeControl | ChoiceControl | FlagControl | CardsControl | TextControl;
export type Value = Control["initial"];
export type Values = Readonly<Record<string, Value>>;
export type ValuesOf<C extends Readonly<Record<string, Control>>> = {
  readonly [Name in keyof C]: C[Name]["initial"];
};

export const LONGEST_TEXT = 20_000;

export function range(
  label: string,
  min: number,
  max: number,
  initial: number,
  more: Pick<RangeControl, "unit" | "typedMax"> = {},
): RangeControl {
  return { kind: "range", label, min, max, initial, ...more };
}

export function choice<V extends string>(
  label: string,
  options: Readonly<Record<V, string>>,
  initial: NoInfer<V>,
): ChoiceControl<V> {
  return { kind: "choice", label, options, initial };
}

export function flag(label: string, initial: boolean): FlagControl {
  return { kind: "flag", label, initial };
}

export function cards(label: string, most: number, initial: readonly PlayingCard[]): CardsControl {
  return { kind: "cards", label, most, initial };
}

export function text(label: string, hint: string, rows: number, initial: string): TextControl {
  return { kind: "text", label, hint, rows, initial };
}

export function formatValue(value: Value): string {
  return Array.isArray(value) ? value.join(" ") : String(value);
}

/** The value that `typed` stands for, if the control can take it. */
export function parseValue(control: Control, typed: string): Value | undefined {
  switch (control.kind) {
    case "range": {
      const number = /^-?\d+$/.test(typed) ? Number(typed) : NaN;
      return number >= control.min && number <= (control.typedMax ?? control.max) ? number : undefined;
    }
    case "choice":
      return Object.hasOwn(control.options, typed) ? typed : undefined;
    case "flag":
      return typed === "true" ? true : typed === "false" ? false : undefined;
    case "cards": {
      const parsed = typed.split(" ").filter(Boolean).map(parsePlayingCard);
      return parsed.length <= control.most && parsed.every((card) => card !== undefined) ? parsed : undefined;
    }
    case "text":
      return typed.length <= LONGEST_TEXT ? typed : undefined;
  }
}
