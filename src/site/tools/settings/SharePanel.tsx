import type { JSX } from "preact";
import type { Game } from "../../../project/game.ts";
import { shareLink } from "../../store/share-link.ts";
import { download, safeFileName } from "../../ui/download.ts";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { rulesetOf, type TableRules } from "../../store/visitor-rules.ts";
import { rulesFileText } from "./rules-file.ts";

export function SharePanel({
  game,
  table,
}: {
  readonly game: Game;
  readonly table: TableRules;
}): JSX.Element {
  const fileName = `${safeFileName(game.id)}-rules.json`;
  const exportRules = (): void =>
    download(fileName, rulesFileText(rulesetOf(game).id, table), "application/json");
  return (
    <div class="settings-pair">
      <div class="dp-panel dp-stack">
        <h3>With your players</h3>
        <p>The link carries your rules and notes, and asks each player before it replaces theirs.</p>
        <ShareLink
          label="Link to these rules"
          url={shareLink(game, "settings", { rules: table.rules, notes: table.notes })}
        />
      </div>
      <div class="dp-panel dp-stack">
        <h3>With the command line</h3>
        <p>
          Books and decks are made when the site is built. This file has deckpress make them with your rules:
        </p>
        <code>deckpress print --rules {fileName}</code>
        <div class="dp-row">
          <button type="button" class="dp-button" onClick={exportRules}>
            Download the rules file
          </button>
        </div>
      </div>
    </div>
  );
}
