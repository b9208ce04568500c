import type { JSX } from "preact";
import { listHandouts } from "../../../printables/handout-list.ts";
import { houseRuleLabels } from "../../../printables/rules-in-force.ts";
import type { Game } from "../../../project/game.ts";
import { PaperChoice, usePaper } from "./PaperChoice.tsx";
import { PrintButton } from "./PrintButton.tsx";

/** Ends the sentence "They follow …". */
export function rulesFollowed(game: Game): string {
  const labels = houseRuleLabels(game);
  return labels.length === 0 ? "the rules as written" : `house rules (${labels.join("; ")})`;
}

/** `game` carries the visitor's rules and notes. */
export function PrintPanel({ game }: { readonly game: Game }): JSX.Element {
  const paper = usePaper();
  return (
    <div class="dp-stack">
      <div class="print-head">
        <p>
          These are made on this device, with or without a signal. They follow{" "}
          <strong>{rulesFollowed(game)}</strong>.
        </p>
        <PaperChoice paper={paper} />
      </div>
      <ul class="handouts">
        {listHandouts(game).map(({ name, title, description }) => (
          <li key={name}>
            <div>
              <strong>{title}</strong>
              <p class="dp-hint">{description}</p>
            </div>
            <PrintButton request={{ game, name, paper }}>
              Make PDF<span class="sr-only"> of {title}</span>
            </PrintButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
