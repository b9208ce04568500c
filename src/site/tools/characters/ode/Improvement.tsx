import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PlayingCard } from "../../../../cards/playing-card.ts";
import { seedRandom, shuffled } from "../../../../cards/random.ts";
import type { Character } from "../../../../games/ode/character.ts";
import { conditionOf } from "../../../../games/ode/health.ts";
import {
  improveCharacter,
  improvementDeck,
  learnSkill,
  mayTurnToImprove,
  turnedSteps,
} from "../../../../games/ode/improvement.ts";
import { LIMITS } from "../../../../games/ode/limits.ts";
import { improveOdds } from "../../../../games/ode/odds/improve-odds.ts";
import { ATTRIBUTES, type Attribute, type OdeRules } from "../../../../games/ode/ruleset.ts";
import type { Step } from "../../../../games/ode/steps.ts";
import { describeStep } from "../../../../games/ode/wording/steps.ts";
import { nameOf } from "../../../../games/ode/wording/words.ts";
import { formatPercent } from "../../../../odds/percent.ts";
import { newId } from "../../../store/shelf.ts";
import { announce } from "../../../ui/announce.ts";
import type { EditorProps } from "../kit.ts";
import { TextField } from "../../parts/fields.tsx";
import { TurnedCards } from "../TurnedCards.tsx";

interface Try {
  readonly deck: readonly PlayingCard[];
  readonly turned: readonly PlayingCard[];
  readonly steps: readonly Step[];
  /** The character that a finished try led to. Its cards stay on show until that changes. */
  readonly result?: Character;
}

function NewSkill({ character, onChange }: EditorProps<Character>): JSX.Element {
  const [skill, setSkill] = useState("");
  const [refusal, setRefusal] = useState("");
  function learn(event: Event): void {
    event.preventDefault();
    const taught = learnSkill(character, skill);
    if (taught === character)
      return setRefusal(skill.trim() ? "You have that skill already." : "Name the skill first.");
    if (taught.skills.length > LIMITS.skills)
      return setRefusal(`A character can keep ${LIMITS.skills} skills at most.`);
    onChange({ character: taught }, `Learned ${skill}.`);
    setSkill("");
    setRefusal("");
  }
  return (
    <form class="field-and-button" onSubmit={learn}>
      <TextField label="Or a new skill" value={skill} longest={LIMITS.nameLength} onChange={setSkill} />
      <button class="dp-button">Learn</button>
      {refusal && (
        <p class="dp-hint" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}

export function Improvement(props: EditorProps<Character>): JSX.Element {
  const { game, character, onChange } = props;
  const rules = game.rules as OdeRules;
  const [attribute, setAttribute] = useState<Attribute>(ATTRIBUTES[0]);
  const [latest, setLatest] = useState<Try>();
  const turnButton = useRef<HTMLButtonElement>(null);
  const underWay = latest?.result ? undefined : latest;
  const shown = underWay ?? (latest?.result === character ? latest : undefined);
  const odds = improveOdds(character.attributes[attribute], rules, character.cap);
  const told = (steps: readonly Step[]): string =>
    steps.map((step) => describeStep(step, game.labels)).join(" ");

  function finish(finished: Try): void {
    const { character: result, steps } = improveCharacter(character, attribute, finished.turned, rules);
    setLatest({ ...finished, steps, result });
    onChange({ character: result }, told(steps));
    turnButton.current?.focus();
  }

  function turnCard(): void {
    const before = underWay ?? {
      deck: shuffled(improvementDeck(rules), seedRandom(newId())),
      turned: [],
      steps: [],
    };
    const turned = before.deck.slice(0, before.turned.length + 1);
    const steps = turnedSteps(attribute, turned, rules);
    const next = { deck: before.deck, turned, steps: [...before.steps, ...steps] };
    if (!mayTurnToImprove(attribute, turned)) return finish(next);
    setLatest(next);
    announce(told(steps));
  }

  return (
    <section class="dp-panel dp-stack">
      <h3>Improvement</h3>
      {conditionOf(character) === "dead" ? (
        <p>The dead learn nothing more.</p>
      ) : (
        <>
          <div class="field-and-button">
            <label class="dp-field">
              <span>Try to raise</span>
              <select
                value={attribute}
                disabled={underWay !== undefined}
                onChange={(event) => setAttribute(event.currentTarget.value as Attribute)}
              >
                {ATTRIBUTES.map((choice) => (
                  <option key={choice} value={choice}>
                    {nameOf(choice, game.labels)} {character.attributes[choice]}
                  </option>
                ))}
              </select>
            </label>
            <button ref={turnButton} type="button" class="dp-button dp-primary" onClick={turnCard}>
              {underWay ? "Turn another" : "Turn a card"}
            </button>
            <p class="dp-hint">
              It rises {formatPercent(odds.improves)} of the time. An ace sets you back{" "}
              {formatPercent(odds.setback)} of the time.
            </p>
          </div>
          {shown && (
            <>
              <TurnedCards cards={shown.turned} />
              <ol class="told-steps">
                {shown.steps.map((step, index) => (
                  <li key={index}>{describeStep(step, game.labels)}</li>
                ))}
              </ol>
            </>
          )}
          {underWay && (
            <button type="button" class="dp-button" onClick={() => finish(underWay)}>
              Stop here
            </button>
          )}
          <NewSkill {...props} />
        </>
      )}
    </section>
  );
}
