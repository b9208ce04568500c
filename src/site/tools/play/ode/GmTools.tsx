import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { scoresFrom } from "../../../../games/ode/attributes.ts";
import { newCharacter } from "../../../../games/ode/character.ts";
import { AVERAGE_SCORE } from "../../../../games/ode/figures.ts";
import { HOURS_IN_A_DAY } from "../../../../games/ode/healing.ts";
import { LIMITS } from "../../../../games/ode/limits.ts";
import { READY_MADE } from "../../../../games/ode/ready-made.ts";
import { ATTRIBUTES, type Attribute } from "../../../../games/ode/ruleset.ts";
import { gmSeat } from "../../../../games/ode/table/state.ts";
import { nameOf } from "../../../../games/ode/wording/words.ts";
import { counted } from "../../../../input/words.ts";
import { MoveButton } from "../Decision.tsx";
import { Drawer } from "../Drawer.tsx";
import { NumberField, Select, TextField } from "../../parts/fields.tsx";
import { distinctName, useCast } from "../Seats.tsx";
import type { OdeProps } from "./props.ts";
import { attributeOptions } from "./SideFields.tsx";

const AVERAGE = newCharacter({ name: "", attributes: scoresFrom(() => AVERAGE_SCORE) });

function BringIn({ game, table, onMove }: OdeProps): JSX.Element {
  const cast = [{ value: AVERAGE, label: "An average person" }, ...useCast(game, READY_MADE)];
  const [source, setSource] = useState(AVERAGE);
  const [character, setCharacter] = useState(AVERAGE);
  const [seat, setSeat] = useState(gmSeat(table));
  const name = distinctName(
    character.name,
    "Opponent",
    table.characters.map((other) => other.name),
    LIMITS.nameLength,
  );
  return (
    <>
      <div class="play-fields">
        <Select
          label="Start from"
          options={cast}
          value={source}
          onChange={(chosen) => {
            setSource(chosen);
            setCharacter({ ...chosen, damage: AVERAGE.damage, bufferLost: 0 });
          }}
        />
        <TextField
          label="Name"
          placeholder={name}
          longest={LIMITS.nameLength}
          value={character.name}
          onChange={(typed) => setCharacter({ ...character, name: typed })}
        />
        <Select
          label="Played by"
          options={table.seats.map((one, value) => ({ value, label: one.name }))}
          value={seat}
          onChange={setSeat}
        />
      </div>
      <div class="play-inline">
        {ATTRIBUTES.map((attribute) => (
          <NumberField
            label={nameOf(attribute, game.labels)}
            min={1}
            max={LIMITS.score}
            value={character.attributes[attribute]}
            onChange={(score) =>
              setCharacter({ ...character, attributes: { ...character.attributes, [attribute]: score } })
            }
          />
        ))}
        <NumberField
          label="Extra health"
          min={-LIMITS.extraHealth}
          max={LIMITS.extraHealth}
          value={character.extraHealth}
          onChange={(extraHealth) => setCharacter({ ...character, extraHealth })}
        />
      </div>
      <div class="dp-row">
        <MoveButton
          primary
          onClick={() => onMove({ type: "enter", character: { ...character, name }, seat })}
        >
          Bring in {name}
        </MoveButton>
      </div>
    </>
  );
}

function ForOne({ game, table, onMove }: OdeProps): JSX.Element | null {
  const [chosen, setChosen] = useState<number>();
  const [points, setPoints] = useState(1);
  const [attribute, setAttribute] = useState<Attribute>("fighting");
  const [skill, setSkill] = useState("");
  const one = table.characters.find(({ id }) => id === chosen) ?? table.characters[0];
  if (!one) return null;
  const character = one.id;
  return (
    <>
      <div class="play-inline">
        <Select
          label="Character"
          options={table.characters.map(({ id, name }) => ({ value: id, label: name }))}
          value={character}
          onChange={setChosen}
        />
        <MoveButton onClick={() => onMove({ type: "leave", character })}>Take out of play</MoveButton>
      </div>
      <div class="play-inline">
        <NumberField label="Damage" min={1} max={LIMITS.extraHealth} value={points} onChange={setPoints} />
        <MoveButton onClick={() => onMove({ type: "harm", character, points })}>Deal the damage</MoveButton>
      </div>
      <div class="play-inline">
        <Select
          label="Attribute to improve"
          options={attributeOptions(game.labels, one.attributes)}
          value={attribute}
          onChange={setAttribute}
        />
        <MoveButton onClick={() => onMove({ type: "improve", character, attribute })}>
          Try to improve
        </MoveButton>
      </div>
      <div class="play-inline">
        <TextField label="New skill" longest={LIMITS.nameLength} value={skill} onChange={setSkill} />
        <MoveButton
          unavailable={skill.trim() === ""}
          onClick={() => {
            onMove({ type: "learn", character, skill: skill.trim() });
            setSkill("");
          }}
        >
          Learn it
        </MoveButton>
      </div>
    </>
  );
}

/** What the GM may do between checks, without using a turn. */
export function GmTools(props: OdeProps): JSX.Element {
  const { onMove } = props;
  const [hours, setHours] = useState(1);
  return (
    <>
      <Drawer title="Bring in an opponent or ally">
        <BringIn {...props} />
      </Drawer>
      <Drawer title="Damage, improvement and rest">
        <ForOne {...props} />
        <div class="play-inline play-otherwise">
          <NumberField label="Hours" min={1} max={LIMITS.restHours} value={hours} onChange={setHours} />
          <MoveButton onClick={() => onMove({ type: "rest", hours })}>
            Rest {counted(hours, "hour")}
          </MoveButton>
          <MoveButton onClick={() => onMove({ type: "rest", hours: HOURS_IN_A_DAY })}>Rest a day</MoveButton>
          <MoveButton onClick={() => onMove({ type: "newSession" })}>Deal a new session</MoveButton>
        </div>
      </Drawer>
    </>
  );
}
