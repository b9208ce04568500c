import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Character } from "../../../../games/colors/character.ts";
import { handOdds } from "../../../../games/colors/hand-odds.ts";
import type { ColorsRules } from "../../../../games/colors/ruleset.ts";
import { actionLabel, actionRows } from "../../../../games/colors/wording/actions.ts";
import type { Game } from "../../../../project/game.ts";
import { Stepper } from "../../../ui/Stepper.tsx";
import { ChanceCell } from "../ChanceCell.tsx";
import { ActionName } from "./ActionName.tsx";

/** The first rating is an odd one, since there a doubled card needs the proficiency's point to draw level. */
const RATINGS = { first: 13, most: 22 } as const;

export function Strengths({
  game,
  character,
}: {
  readonly game: Game;
  readonly character: Character;
}): JSX.Element {
  const rules = game.rules as ColorsRules;
  const { proficiency } = character;
  const [rating, setRating] = useState<number>(RATINGS.first);
  return (
    <section class="dp-panel dp-stack strengths">
      <h3>
        {proficiency
          ? `Proficient in ${actionLabel(proficiency, game.labels)}`
          : "Equally good at everything"}
      </h3>
      <div class="score-row">
        <span>Against a rating of</span>
        <Stepper label="rating" value={rating} min={0} max={RATINGS.most} onChange={setRating} />
      </div>
      <table class="chances">
        <caption class="sr-only">Chances against rating {rating}</caption>
        <thead>
          <tr>
            <th scope="col">Challenge</th>
            <th scope="col">Any success</th>
            <th scope="col">Total success</th>
          </tr>
        </thead>
        <tbody>
          {actionRows(rules, game.labels).map(({ action, label }) => {
            const { success, total } = handOdds(rating, action, proficiency, rules);
            return (
              <tr key={action}>
                <th scope="row">
                  <ActionName action={action} label={label} />
                </th>
                <ChanceCell chance={success} />
                <ChanceCell chance={total} />
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="dp-hint">
        Exact chances for the best number card of a fresh hand, with no help, under your table's rules.
      </p>
    </section>
  );
}
