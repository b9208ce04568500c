import type { JSX } from "preact";
import { houseRules } from "../../games/ruleset.ts";
import { withBase } from "../base.ts";
import "./house-rules-notice.css";
import { useTableRules } from "./use-rules.ts";
import { rulesetOf, type RulesOwner } from "./visitor-rules.ts";

/** Shows, on every page of a game, that its text and figures follow house rules. */
export function HouseRulesNotice({ game }: { readonly game: RulesOwner }): JSX.Element {
  const { rules, notes, isUnreadable } = useTableRules(game);
  const changes = houseRules(rulesetOf(game), rules).map(({ title, option }) => `${title}: ${option.label}`);
  if (notes.length > 0) changes.push(notes.length === 1 ? "1 table note" : `${notes.length} table notes`);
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
