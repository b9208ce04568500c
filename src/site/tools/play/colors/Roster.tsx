import type { JSX } from "preact";
import { actionLabel, OUTCOME_NAMES } from "../../../../games/colors/wording/actions.ts";
import { cardCount } from "../../../../games/colors/wording/phrases.ts";
import type { ColorsProps } from "./props.ts";

export function Record({ table }: Pick<ColorsProps, "table">): JSX.Element {
  return (
    <dl class="play-scores">
      {(["total", "mixed", "failed"] as const).map((result) => (
        <div>
          <dt>{OUTCOME_NAMES[result]}</dt>
          <dd>{table.record[result]}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Roster({ game, table }: ColorsProps): JSX.Element {
  const isUp = (seat: number): boolean => seat === table.up && table.phase !== "over";
  return (
    <>
      <ol class="play-roster" aria-label="Who is at the table">
        {table.players.map(({ name, hand, proficiency, spent }, seat) => (
          <li class="dp-panel" aria-current={isUp(seat)}>
            <div class="play-spread">
              <h3>
                {name} {isUp(seat) && <span class="dp-badge">up</span>}
              </h3>
              <span class="dp-hint">{cardCount(hand.length)}</span>
            </div>
            <p class="dp-hint">
              {proficiency ? `Proficient in ${actionLabel(proficiency, game.labels)}` : "No proficiency"}
              {table.challenge && spent && " · play used"}
            </p>
          </li>
        ))}
      </ol>
      {table.phase !== "over" && <Record table={table} />}
    </>
  );
}
