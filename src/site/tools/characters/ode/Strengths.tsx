import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Character } from "../../../../games/ode/character.ts";
import { currentScores, isStanding } from "../../../../games/ode/health.ts";
import { checkOdds } from "../../../../games/ode/odds/check-odds.ts";
import { difficultyLadder } from "../../../../games/ode/odds/difficulty.ts";
import { handOdds } from "../../../../games/ode/odds/hand-odds.ts";
import { ATTRIBUTES, type Attribute, type OdeRules } from "../../../../games/ode/ruleset.ts";
import { nameOf } from "../../../../games/ode/wording/words.ts";
import { listOf } from "../../../../input/choices.ts";
import type { Fraction } from "../../../../odds/fraction.ts";
import type { Game } from "../../../../project/game.ts";
import { Select } from "../../parts/fields.tsx";
import { ChanceCell } from "../ChanceCell.tsx";
import { AttributeName } from "./AttributeName.tsx";

const FIRST_RUNG = "tricky";
const SOURCES = [
  { value: false, label: "A hand" },
  { value: true, label: "Blind flip" },
];

export function Strengths({
  game,
  character,
}: {
  readonly game: Game;
  readonly character: Character;
}): JSX.Element {
  const rules = game.rules as OdeRules;
  const ladder = useMemo(() => difficultyLadder(rules), [rules]);
  const [rung, setRung] = useState(FIRST_RUNG);
  const [isBlind, setBlind] = useState(false);
  const target = ladder.find(({ id }) => id === rung)?.target ?? 0;
  const scores = currentScores(character);
  const best = ATTRIBUTES.filter((attribute) => scores[attribute] === Math.max(...Object.values(scores)));

  function chance(attribute: Attribute, skill: boolean): Fraction {
    const side = { attribute, value: scores[attribute], skill };
    return isBlind ? checkOdds(side, target, rules).success : handOdds(side, target, rules);
  }

  return (
    <section class="dp-panel dp-stack strengths">
      <h3>
        {best.length === ATTRIBUTES.length
          ? "Equally good at everything"
          : `Best at ${listOf(best.map((attribute) => nameOf(attribute, game.labels)))}`}
      </h3>
      <div class="field-pair">
        <Select
          label="Target"
          options={ladder.map(({ id, name, target }) => ({ value: id, label: `${target}: ${name}` }))}
          value={rung}
          onChange={setRung}
        />
        <Select label="Played from" options={SOURCES} value={isBlind} onChange={setBlind} />
      </div>
      <table class="chances">
        <caption class="sr-only">Chance of success against {target}</caption>
        <thead>
          <tr>
            <th scope="col">Attribute</th>
            <th scope="col">No skill</th>
            <th scope="col">With a skill</th>
          </tr>
        </thead>
        <tbody>
          {ATTRIBUTES.map((attribute) => (
            <tr key={attribute}>
              <th scope="row">
                <AttributeName attribute={attribute} labels={game.labels} /> {scores[attribute]}
              </th>
              <ChanceCell chance={chance(attribute, false)} />
              <ChanceCell chance={chance(attribute, true)} />
            </tr>
          ))}
        </tbody>
      </table>
      <p class="dp-hint">
        Exact chances of success under your table's rules, with the scores as they stand.
        {!isStanding(character) && " This character can make no checks until back on their feet."}
      </p>
    </section>
  );
}
