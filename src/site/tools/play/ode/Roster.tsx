import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newCharacter, type Character } from "../../../../games/ode/character.ts";
import { conditionOf, currentScores, fullHealth, healthLeft } from "../../../../games/ode/health.ts";
import { ATTRIBUTES } from "../../../../games/ode/ruleset.ts";
import { handLimit, type TableCharacter } from "../../../../games/ode/table/state.ts";
import { nameOf } from "../../../../games/ode/wording/words.ts";
import type { Game } from "../../../../project/game.ts";
import { characters } from "../../../store/characters.ts";
import { newId } from "../../../store/shelf.ts";
import { announce } from "../../../ui/announce.ts";
import { ChanceBar } from "../../../ui/ChanceBar.tsx";
import { ConfirmDialog } from "../../../ui/ConfirmDialog.tsx";
import type { OdeProps } from "./props.ts";

function offTheTable(seated: TableCharacter): Character {
  const fields = Object.keys(
    newCharacter({ name: seated.name, attributes: seated.attributes }),
  ) as (keyof Character)[];
  return Object.fromEntries(fields.map((field) => [field, seated[field]])) as unknown as Character;
}

/** Carries wounds and improvements back to the visitor's characters. */
function Keep({ game, character }: { readonly game: Game; readonly character: TableCharacter }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const shelf = characters<Character>(game);
  const namesake = asking ? shelf.list().find((saved) => saved.character.name === character.name) : undefined;
  function keep(): void {
    setAsking(false);
    const saved = shelf.save({ id: newId(), updated: "", ...namesake, character: offTheTable(character) });
    if (saved) announce(`${character.name} is saved with your characters.`);
  }
  return (
    <>
      <button type="button" class="dp-button dp-quiet dp-small" onClick={() => setAsking(true)}>
        Keep<span class="sr-only"> {character.name}</span>
      </button>
      {asking && (
        <ConfirmDialog
          title={`Keep ${character.name}?`}
          confirm={namesake ? "Replace" : "Keep"}
          onConfirm={keep}
          onCancel={() => setAsking(false)}
        >
          <p>
            {namesake
              ? "This replaces your saved character of that name"
              : "This adds them to your characters"}
            , with the damage, skills and scores that they have now.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}

function CharacterCard({
  game,
  character,
  named,
}: {
  readonly game: Game;
  readonly character: TableCharacter;
  readonly named: boolean;
}): JSX.Element {
  const scores = currentScores(character);
  const condition = conditionOf(character);
  return (
    <div class="play-character">
      {named && <strong>{character.name}</strong>}
      <dl class="play-scores">
        {ATTRIBUTES.map((attribute) => (
          <div class={character.damage[attribute] > 0 ? "hurt" : undefined}>
            <dt>{nameOf(attribute, game.labels)}</dt>
            <dd>
              {scores[attribute]}
              {character.damage[attribute] > 0 && <small>/{character.attributes[attribute]}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <ChanceBar share={healthLeft(character) / fullHealth(character)} />
      <div class="play-spread">
        <span class="dp-hint">
          Health {healthLeft(character)} of {fullHealth(character)}{" "}
          {condition !== "standing" && <span class="dp-badge dp-bad">{condition}</span>}
        </span>
        <Keep game={game} character={character} />
      </div>
    </div>
  );
}

export function Roster({ game, table }: OdeProps): JSX.Element {
  return (
    <ol class="play-roster" aria-label="Who is at the table">
      {table.seats.map(({ name, hand }, seat) => (
        <li class="dp-panel" aria-current={seat === table.turn}>
          <div class="play-spread">
            <h3>
              {name} {seat === table.turn && <span class="dp-badge">up</span>}
            </h3>
            <span class="dp-hint">
              {hand.length} of {handLimit(table, seat)} cards
            </span>
          </div>
          {table.characters
            .filter((character) => character.seat === seat)
            .map((character) => (
              <CharacterCard
                key={character.id}
                game={game}
                character={character}
                named={character.name !== name}
              />
            ))}
        </li>
      ))}
    </ol>
  );
}
