import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BASIC_TARGET } from "../../../../games/ode/figures.ts";
import { conditionOf, currentScores } from "../../../../games/ode/health.ts";
import { LIMITS } from "../../../../games/ode/limits.ts";
import type { TableEvent } from "../../../../games/ode/table/events.ts";
import type { Move } from "../../../../games/ode/table/moves.ts";
import { gmSeat, type TableCharacter } from "../../../../games/ode/table/state.ts";
import { Check, NumberField, Segments, Select, TextField } from "../../parts/fields.tsx";
import type { OdeProps } from "./props.ts";
import { AGAINST, PLAIN_APPROACH, SideFields } from "./SideFields.tsx";

const LONGEST_PURPOSE = 200;

interface DeclareCheckProps extends OdeProps {
  readonly actor: TableCharacter;
}

/** A fight goes on for several turns, so the form starts from this character's last check if that was opposed. */
function lastBout(
  events: readonly TableEvent[],
  id: number,
): Extract<TableEvent, { kind: "oppose" }> | undefined {
  const last = events.findLast(
    (event) => (event.kind === "check" || event.kind === "oppose") && event.who.id === id,
  );
  return last?.kind === "oppose" ? last : undefined;
}

export function DeclareCheck({ game, table, events, actor, onMove }: DeclareCheckProps): JSX.Element {
  const others = table.characters.filter((other) => other.id !== actor.id && conditionOf(other) !== "dead");
  const bout = lastBout(events, actor.id);
  const lastFoe = others.find(({ id }) => id === bout?.opponent.id);
  const gm = gmSeat(table);
  const likelyFoe = lastFoe ?? others.find(({ seat }) => (seat === gm) !== (actor.seat === gm)) ?? others[0];

  const [approach, setApproach] = useState({ ...PLAIN_APPROACH, ...(bout && { attribute: bout.attribute }) });
  const [defence, setDefence] = useState({
    ...PLAIN_APPROACH,
    ...(bout && { attribute: bout.opponentAttribute }),
  });
  const [opposed, setOpposed] = useState(lastFoe !== undefined);
  const [target, setTarget] = useState(BASIC_TARGET);
  const [foe, setFoe] = useState(likelyFoe);
  const [victim, setVictim] = useState<number>();
  const [harm, setHarm] = useState(true);
  const [harmBack, setHarmBack] = useState(false);
  const [about, setAbout] = useState("");

  function declared(): Move {
    const common = {
      actor: { character: actor.id, ...approach },
      ...(about.trim() && { about: about.trim() }),
    };
    if (opposed && foe)
      return { type: "oppose", ...common, opponent: { character: foe.id, ...defence }, harm, harmBack };
    return { type: "check", ...common, target, ...(victim !== undefined && { harms: victim }) };
  }

  function submit(event: Event): void {
    event.preventDefault();
    onMove(declared());
  }

  return (
    <form class="dp-stack" onSubmit={submit}>
      <SideFields
        whose={actor.name}
        labels={game.labels}
        scores={currentScores(actor)}
        skills={actor.skills}
        approach={approach}
        onChange={setApproach}
      />
      <div class="play-inline">
        {foe && <Segments label="Against" options={AGAINST} value={opposed} onChange={setOpposed} />}
        {opposed && foe ? (
          <Select
            label="Opponent"
            options={others.map((value) => ({ value, label: value.name }))}
            value={foe}
            onChange={setFoe}
          />
        ) : (
          <>
            <NumberField label="Target" min={1} max={LIMITS.target} value={target} onChange={setTarget} />
            <Select
              label="Success harms"
              options={[
                { value: undefined, label: "Nobody" },
                ...others.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              value={victim}
              onChange={setVictim}
            />
          </>
        )}
      </div>
      {opposed && foe && (
        <>
          <SideFields
            whose={foe.name}
            labels={game.labels}
            scores={currentScores(foe)}
            skills={foe.skills}
            approach={defence}
            onChange={setDefence}
          />
          <div class="play-inline">
            <Check label={`${actor.name} means harm`} checked={harm} onChange={setHarm} />
            <Check label={`${foe.name} means harm`} checked={harmBack} onChange={setHarmBack} />
          </div>
        </>
      )}
      <div class="play-note">
        <TextField label="What for (optional)" longest={LONGEST_PURPOSE} value={about} onChange={setAbout} />
        <button class="dp-button dp-primary">Make the check</button>
      </div>
    </form>
  );
}
