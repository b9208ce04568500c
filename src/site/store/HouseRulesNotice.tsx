import type { JSX } from "preact";
import { counted } from "../../input/words.ts";
import { houseRuleLabels } from "../../printables/rules-in-force.ts";
import { withBase } from "../base.ts";
import "./house-rules-notice.css";
import { useTableRules } from "./use-rules.ts";
import { type RulesOwner } from "./visitor-rules.ts";

/** Shows, on every page of a game, that its text and figures follow house rules. */
export function HouseRulesNotice({ game }: { readonly game: RulesOwner }): JSX.Element {
  const { rules, notes, isUnreadable } = useTableRules(game);
  const changes = houseRuleLabels({ engine: game.engine, rules });
  if (notes.length > 0) changes.push(counted(notes.length, "table note"));
  const heading = isUnreadable
    ? "Your saved rules cannot be read, so this page follows the published ones"
    : "House rules are on";
  return (
    <div class="not-content" data-pagefind-ignore>
      {(changes.length > 0 || isUnreadable) && (
        <div class="house-rules-notice" role="note">
          <strong>{heading}</strong>
          <span>{changes.join(" · ")}</span>
          <a href={withBase(`/${game.id}/settings/`)}>{isUnreadable ? "See why" : "Change"}</a>
        </div>
      )}
    </div>
  );
}
