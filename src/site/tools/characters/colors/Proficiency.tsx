import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cardName, type Card } from "../../../../cards/card.ts";
import { seedRandom, shuffled } from "../../../../cards/random.ts";
import { roleOf } from "../../../../games/colors/card-role.ts";
import type { Character } from "../../../../games/colors/character.ts";
import { deckCards } from "../../../../games/colors/decks.ts";
import type { Action, ColorsRules } from "../../../../games/colors/ruleset.ts";
import { actionLabel, actionRows } from "../../../../games/colors/wording/actions.ts";
import { newId } from "../../../store/shelf.ts";
import type { EditorProps } from "../kit.ts";
import { TurnedCards } from "../TurnedCards.tsx";
import { ActionName } from "./ActionName.tsx";

export function Proficiency({ game, character, onChange }: EditorProps<Character>): JSX.Element {
  const rules = game.rules as ColorsRules;
  const [turned, setTurned] = useState<readonly Card[]>([]);
  const actionOf = (card: Card): Action | undefined => roleOf(card, rules).action;
  const isDealt = character.proficiency && turned.some((card) => actionOf(card) === character.proficiency);

  function deal(): void {
    const deck = shuffled(deckCards(rules.deck), seedRandom(newId()));
    const card = deck.find(actionOf) as Card;
    const proficiency = actionOf(card) as Action;
    setTurned(deck.slice(0, deck.indexOf(card) + 1));
    onChange(
      { character: { ...character, proficiency } },
      `Turned ${cardName(card)}: ${actionLabel(proficiency, game.labels)}.`,
    );
  }

  const choice = (proficiency: Action | undefined): JSX.Element => (
    <input
      type="radio"
      name="proficiency"
      checked={character.proficiency === proficiency}
      onChange={() => onChange({ character: { ...character, proficiency } })}
    />
  );

  return (
    <section class="dp-panel dp-stack">
      <h3 id="proficiency-title">Proficiency</h3>
      <div class="proficiencies" role="radiogroup" aria-labelledby="proficiency-title">
        {actionRows(rules, game.labels).map(({ action, label, suit, winsBy }) => (
          <label key={action} class="dp-check">
            {choice(action)}
            <span>
              <ActionName action={action} label={`${label} (${suit})`} />
              <span class="dp-hint">Wins by {winsBy}.</span>
            </span>
          </label>
        ))}
        <label class="dp-check">{choice(undefined)} No proficiency</label>
      </div>
      <button type="button" class="dp-button" onClick={deal}>
        Let the deck decide
      </button>
      {isDealt && <TurnedCards cards={turned} counts={(card) => actionOf(card) !== undefined} />}
    </section>
  );
}
