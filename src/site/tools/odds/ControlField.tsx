import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { longPlayingName, playingDeck, type PlayingCard } from "../../../cards/playing-card.ts";
import type { Labels } from "../../../games/ruleset.ts";
import { AddCard } from "../parts/AddCard.tsx";
import { Face } from "../parts/Face.tsx";
import { Check, Select } from "../parts/fields.tsx";
import {
  LONGEST_TEXT,
  parseValue,
  type CardsControl,
  type Control,
  type RangeControl,
  type TextControl,
  type Value,
} from "./controls.ts";

interface FieldProps<C extends Control> {
  readonly control: C;
  readonly value: C["initial"];
  readonly onChange: (value: Value) => void;
}

function RangeField({ control, value, onChange }: FieldProps<RangeControl>): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState(String(value));
  useEffect(() => setTyped(String(value)), [value]);
  const { label, min, max, typedMax = max, unit } = control;
  function take({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    setTyped(currentTarget.value);
    const parsed = parseValue(control, currentTarget.value);
    if (parsed !== undefined) onChange(parsed);
  }
  const isValid = parseValue(control, typed) !== undefined;
  return (
    <div class="odds-range">
      <label for={id}>
        {label}
        {unit && ` (${unit})`}
      </label>
      <input
        id={id}
        class="dp-input"
        type="number"
        min={min}
        max={typedMax}
        value={typed}
        aria-invalid={!isValid}
        onInput={take}
        onBlur={() => setTyped(String(value))}
      />
      <input
        type="range"
        aria-label={`${label}, slider`}
        min={min}
        max={Math.max(max, value)}
        value={value}
        onInput={take}
      />
      {!isValid && typed !== "" && (
        <p class="dp-hint" role="alert">
          Use a whole number from {min} to {typedMax}.
        </p>
      )}
    </div>
  );
}

function CardsField({ control, value, onChange }: FieldProps<CardsControl>): JSX.Element {
  return (
    <div class="dp-field odds-wide" role="group" aria-label={control.label}>
      <span aria-hidden="true">{control.label}: choose one to take it out</span>
      <div class="odds-cards">
        {value.map((card, place) => (
          <button
            type="button"
            aria-label={`Take out the ${longPlayingName(card)}`}
            onClick={() => onChange(value.toSpliced(place, 1))}
          >
            <Face card={card} />
          </button>
        ))}
        <AddCard<PlayingCard>
          label="Add a card"
          cards={value.length < control.most ? [...new Set(playingDeck(1, true))] : []}
          onPick={(card) => onChange([...value, card])}
        />
      </div>
    </div>
  );
}

function TextArea({ control, value, onChange }: FieldProps<TextControl>): JSX.Element {
  const hint = useId();
  return (
    <div class="odds-text">
      <label class="dp-field">
        <span>{control.label}</span>
        <textarea
          rows={control.rows}
          maxLength={LONGEST_TEXT}
          spellcheck={false}
          aria-describedby={hint}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      <p class="dp-hint" id={hint}>
        {control.hint}
      </p>
    </div>
  );
}

export function ControlField({
  control,
  value,
  labels,
  onChange,
}: FieldProps<Control> & { readonly labels: Labels }): JSX.Element {
  switch (control.kind) {
    case "range":
      return <RangeField control={control} value={value as number} onChange={onChange} />;
    case "flag":
      return <Check label={control.label} checked={value as boolean} onChange={onChange} />;
    case "choice": {
      const options = Object.entries(control.options).map(([id, label]) => ({
        value: id,
        label: labels[id] ?? label,
      }));
      return <Select label={control.label} options={options} value={value as string} onChange={onChange} />;
    }
    case "cards":
      return <CardsField control={control} value={value as PlayingCard[]} onChange={onChange} />;
    case "text":
      return <TextArea control={control} value={value as string} onChange={onChange} />;
  }
}
