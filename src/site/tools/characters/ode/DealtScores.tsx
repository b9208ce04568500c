import type { JSX } from "preact";
import { rankOf } from "../../../../cards/playing-card.ts";
import { scoresFrom } from "../../../../games/ode/attributes.ts";
import type { Character } from "../../../../games/ode/character.ts";
import { dealScores } from "../../../../games/ode/creation.ts";
import { BASE_SCORE } from "../../../../games/ode/figures.ts";
import { withScores } from "../../../../games/ode/improvement.ts";
import { ATTRIBUTES, type Attribute } from "../../../../games/ode/ruleset.ts";
import { nameOf } from "../../../../games/ode/wording/words.ts";
import { listOf } from "../../../../input/choices.ts";
import { newId } from "../../../store/shelf.ts";
import type { Draft } from "../kit.ts";
import { TurnedCards } from "../TurnedCards.tsx";
import type { BuilderProps } from "./Builder.tsx";
import { ScoreRows } from "./ScoreRows.tsx";

export function dealAfresh(character: Character): Draft<Character> {
  const seed = newId();
  const { scores } = dealScores(seed);
  const attributes = scoresFrom((attribute) => scores[ATTRIBUTES.indexOf(attribute)] ?? BASE_SCORE);
  return { character: withScores(character, attributes), making: { method: "dealt", seed } };
}

export function DealtScores({ game, character, making, onChange }: BuilderProps): JSX.Element {
  const { turned, scores } = dealScores(making.seed ?? "");
  const { attributes } = character;

  function place(attribute: Attribute, score: number): void {
    const other = ATTRIBUTES.find((candidate) => attributes[candidate] === score) ?? attribute;
    const swapped = { ...attributes, [other]: attributes[attribute], [attribute]: score };
    const event = [attribute, other]
      .map((moved) => `${nameOf(moved, game.labels)} is ${swapped[moved]}.`)
      .join(" ");
    onChange({ character: withScores(character, swapped), making }, event);
  }

  function dealAgain(): void {
    const dealt = dealAfresh(character);
    onChange(dealt, `Dealt ${listOf(Object.values(dealt.character.attributes).map(String))}.`);
  }

  return (
    <>
      <TurnedCards
        cards={turned}
        counts={(card) => card !== "Joker" && scores.includes(Number(rankOf(card)))}
      />
      <ScoreRows
        labels={game.labels}
        control={(attribute, name) => (
          <select
            class="dp-input"
            aria-label={name}
            value={attributes[attribute]}
            onChange={(event) => place(attribute, Number(event.currentTarget.value))}
          >
            {[...new Set(scores)]
              .sort((a, b) => b - a)
              .map((score) => (
                <option key={score} value={score}>
                  {score}
                </option>
              ))}
          </select>
        )}
      />
      <div class="score-row">
        <span class="dp-hint">Choosing a score swaps it with the attribute that has it.</span>
        <button type="button" class="dp-button" onClick={dealAgain}>
          Deal again
        </button>
      </div>
    </>
  );
}
