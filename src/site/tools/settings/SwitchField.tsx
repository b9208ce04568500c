import type { JSX } from "preact";
import type { Rules, Switch, SwitchValue } from "../../../games/ruleset.ts";
import { ChanceBar } from "../../ui/ChanceBar.tsx";
import type { EffectReply } from "./effects/worker.ts";

interface SwitchFieldProps {
  readonly name: string;
  readonly declared: Switch;
  readonly published: SwitchValue | undefined;
  readonly rules: Rules;
  readonly effect: EffectReply | undefined;
  readonly onChoose: (value: SwitchValue) => void;
}

export function SwitchField({
  name,
  declared,
  published,
  rules,
  effect,
  onChoose,
}: SwitchFieldProps): JSX.Element {
  const isCurrent =
    effect !== undefined &&
    Object.entries(rules).every(([other, value]) => other === name || effect.request.rules[other] === value);
  return (
    <fieldset class="switch" id={`switch-${name}`} aria-busy={!isCurrent}>
      <legend>
        <h3>{declared.title}</h3>
      </legend>
      <p class="dp-hint switch-caption">{effect?.caption ?? "Working out the odds…"}</p>
      <div class="switch-options">
        {declared.options.map(({ value, label, sentence }, index) => {
          const figure = effect?.figures[index];
          return (
            <label key={value} class="switch-option">
              <input
                type="radio"
                name={name}
                value={String(value)}
                checked={rules[name] === value}
                onChange={() => onChoose(value)}
              />
              <span class="switch-label">
                <strong>{label}</strong> {value === published && <span class="dp-badge">As published</span>}
              </span>
              <span class="switch-sentence">{sentence}</span>
              <span class="switch-figure">
                <b>{isCurrent ? figure?.text : "…"}</b>
                {figure && <ChanceBar share={figure.share} />}
                {figure?.interval && <small>{isCurrent ? figure.interval : "simulating"}</small>}
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
