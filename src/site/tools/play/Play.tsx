import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { savedGames } from "../../store/saved-games.ts";
import { Notice } from "../../ui/Notice.tsx";
import { StorageNotices } from "../../ui/StorageNotices.tsx";
import { ToolSection } from "../../ui/ToolSection.tsx";
import { useRules } from "../../store/use-rules.ts";
import { useShelf } from "../../store/use-shelf.ts";
import { Segments } from "../parts/fields.tsx";
import { kitOf } from "./kits.ts";
import { Lobby } from "./Lobby.tsx";
import { Session } from "./Session.tsx";
import type { GameProps } from "./table-kit.ts";
import { useAddress } from "./use-address.ts";
import "./play.css";
import "./felt.css";

const VIEWS = [
  { value: "table", label: "Table" },
  { value: "real", label: "Real cards" },
  { value: "look-up", label: "Look up a card" },
] as const;

export function Play({ game: published }: GameProps): JSX.Element {
  const rules = useRules(published);
  const game = useMemo(() => ({ ...published, rules }), [rules]);
  const kit = kitOf(game);
  const games = useShelf(savedGames(published));
  const [query, go] = useAddress();
  const view = VIEWS.find(({ value }) => value === query.get("view"))?.value ?? "table";
  const saved = games?.find(({ id }) => id === query.get("game"));
  const rulesKey = JSON.stringify(rules);

  function tableView(): JSX.Element {
    if (saved) {
      return (
        <Session
          key={saved.id}
          game={game}
          saved={saved}
          openHands={query.get("hands") === "open"}
          onOpenHands={(open) => go({ hands: open ? "open" : undefined }, "replace")}
          onLeave={() => go({ game: undefined }, "push")}
        />
      );
    }
    return (
      <>
        {games && query.has("game") && (
          <Notice tone="info">
            <p>
              The game in this address is not on this device. A backup file from the settings page can bring
              it here.
            </p>
          </Notice>
        )}
        <Lobby key={rulesKey} game={game} games={games ?? []} onOpen={(id) => go({ game: id }, "push")} />
      </>
    );
  }

  return (
    <div class="tool play">
      <StorageNotices />
      <Segments
        label="How you are playing"
        hideLabel
        options={VIEWS}
        value={view}
        onChange={(chosen) => go({ view: chosen === "table" ? undefined : chosen }, "replace")}
      />
      {view === "table" && tableView()}
      {view === "real" && (
        <ToolSection
          id="real-cards"
          title="Real cards"
          lead="Enter the cards that are on your table, and get the result step by step."
        >
          <kit.RealCards key={rulesKey} game={game} />
        </ToolSection>
      )}
      {view === "look-up" && (
        <ToolSection
          id="look-up"
          title="What does this card do?"
          lead="The answer follows your table’s rules."
        >
          <kit.LookUp key={rulesKey} game={game} />
        </ToolSection>
      )}
    </div>
  );
}
