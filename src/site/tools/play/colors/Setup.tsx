import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Character } from "../../../../games/colors/character.ts";
import { READY_MADE } from "../../../../games/colors/ready-made.ts";
import { colorsRuleset, type ColorsRules } from "../../../../games/colors/ruleset.ts";
import { maxPlayers } from "../../../../games/colors/table.ts";
import { Check, Select, TextField } from "../../parts/fields.tsx";
import { namedApart, seated, Seats, useCast, type Seated } from "../Seats.tsx";
import type { SetupProps } from "../table-kit.ts";
import { proficiencyOptions } from "./props.ts";

const LONGEST_NAME = 100;

export function Setup({ game, deal }: SetupProps): JSX.Element {
  const cast = useCast(game, READY_MADE);
  const [chosen, setSeats] = useState<readonly Seated<Character>[]>(() => READY_MADE.slice(0, 1).map(seated));
  const [rules, setRules] = useState(game.rules as ColorsRules);
  const [gm, setGm] = useState(false);
  const seats = chosen.slice(0, maxPlayers(rules));
  const players = namedApart(seats, LONGEST_NAME).map(({ name, proficiency }) => ({ name, proficiency }));
  return (
    <>
      <Seats
        cast={cast}
        seats={seats}
        most={maxPlayers(rules)}
        onChange={setSeats}
        details={(character, change) => (
          <>
            <TextField
              label="Name"
              longest={LONGEST_NAME}
              value={character.name}
              onChange={(name) => change({ ...character, name })}
            />
            <Select
              label="Proficiency"
              options={proficiencyOptions(game.labels)}
              value={character.proficiency}
              onChange={(proficiency) => change({ ...character, proficiency })}
            />
          </>
        )}
      />
      <div class="play-inline">
        <Select
          label="Deck"
          options={colorsRuleset.switches.deck.options}
          value={rules.deck}
          onChange={(deck) => setRules({ ...rules, deck })}
        />
        <Check label="We have a GM, who narrates and holds no cards" checked={gm} onChange={setGm} />
      </div>
      {deal({ rules, setup: { players, gm }, names: players.map(({ name }) => name) })}
    </>
  );
}
