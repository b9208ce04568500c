import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Character } from "../../../../games/ode/character.ts";
import { currentScores } from "../../../../games/ode/health.ts";
import { LIMITS } from "../../../../games/ode/limits.ts";
import { READY_MADE } from "../../../../games/ode/ready-made.ts";
import { ATTRIBUTES } from "../../../../games/ode/ruleset.ts";
import { nameOf } from "../../../../games/ode/wording/words.ts";
import { TextField } from "../../parts/fields.tsx";
import { namedApart, seated, Seats, useCast, type Seated } from "../Seats.tsx";
import type { SetupProps } from "../table-kit.ts";

export function Setup({ game, deal }: SetupProps): JSX.Element {
  const cast = useCast(game, READY_MADE);
  const [seats, setSeats] = useState<readonly Seated<Character>[]>(() => READY_MADE.slice(0, 2).map(seated));
  const players = namedApart(seats, LIMITS.nameLength);
  return (
    <>
      <Seats
        cast={cast}
        seats={seats}
        most={LIMITS.players}
        onChange={setSeats}
        details={(character, change) => (
          <>
            <TextField
              label="Name"
              longest={LIMITS.nameLength}
              value={character.name}
              onChange={(name) => change({ ...character, name })}
            />
            <p class="dp-hint">
              {ATTRIBUTES.map(
                (attribute) =>
                  `${nameOf(attribute, game.labels)}\u00A0${currentScores(character)[attribute]}`,
              ).join(" · ")}
              <br />
              <em>{character.skills.join(", ")}</em>
            </p>
          </>
        )}
      />
      <p class="dp-hint">The GM sits last, and brings in opponents as the story needs them.</p>
      {deal({
        rules: game.rules,
        setup: { players: players.map((character) => ({ character })) },
        names: players.map(({ name }) => name),
      })}
    </>
  );
}
