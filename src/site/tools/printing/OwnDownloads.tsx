import type { JSX } from "preact";
import type { Game } from "../../../project/game.ts";
import { withBase } from "../../base.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useTableRules } from "../../store/use-rules.ts";
import { isSameTable, publishedRules } from "../../store/visitor-rules.ts";
import { PrintPanel, rulesFollowed } from "./PrintPanel.tsx";

/** The downloads page's way to print with the visitor's rules. It unfolds by itself for a visitor who has some. */
export function OwnDownloads({ game }: { readonly game: Game }): JSX.Element {
  const table = useTableRules(game);
  const hasOwnRules = !isSameTable(table, publishedRules(game));
  return (
    <div class="dp-stack">
      <details class="dp-panel own-downloads" open={hasOwnRules}>
        <summary>Print {game.title} with your table's rules</summary>
        <PrintPanel game={{ ...game, rules: table.rules, notes: table.notes }} />
        <p>
          <a href={withBase(`/${game.id}/settings/`)}>Change your table's rules</a>
        </p>
      </details>
      {hasOwnRules && (
        <Notice tone="info" title={`The ready-made ${game.title} files do not follow your table's rules`}>
          <p>They were made with the site, and follow {rulesFollowed(game)}.</p>
        </Notice>
      )}
    </div>
  );
}
