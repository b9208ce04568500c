import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { parseInput } from "../../../input/parse-input.ts";
import type { Game } from "../../../project/game.ts";
import { characters } from "../../store/characters.ts";
import { recordsOf, type AnyCharacter } from "../../store/engines/engine-records.ts";
import { newId } from "../../store/shelf.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { LinkError } from "../../ui/LinkError.tsx";
import { StorageNotices } from "../../ui/StorageNotices.tsx";
import { useTableRules } from "../../store/use-rules.ts";
import { useSharedLink } from "../../store/use-shared-link.ts";
import { useShelf } from "../../store/use-shelf.ts";
import { CharacterView } from "./CharacterView.tsx";
import "./characters.css";
import { shownName, type Draft } from "./kit.ts";
import { kitOf } from "./kits.ts";
import { Roster } from "./Roster.tsx";
import { useOpenId } from "./use-open-id.ts";

export function Characters({ game: published }: { readonly game: Game }): JSX.Element {
  const { rules, notes } = useTableRules(published);
  const game = useMemo(() => ({ ...published, rules, notes }), [rules, notes]);
  const shelf = characters(published);
  const saved = useShelf(shelf);
  const link = useSharedLink(published, "characters", (data) => parseInput(recordsOf(game).character, data));
  const [openId, open] = useOpenId();
  const item = saved?.find(({ id }) => id === openId);
  const { Summary } = kitOf(game);
  const { offer } = link;

  const tool = useRef<HTMLDivElement>(null);
  const shownId = useRef(item?.id);
  useLayoutEffect(() => {
    if (shownId.current === item?.id) return;
    shownId.current = item?.id;
    // The control that had the focus is gone with the view that it was in.
    tool.current?.querySelector<HTMLElement>("[data-view-start]")?.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: "instant" });
  }, [item?.id]);

  function add(draft: Draft<AnyCharacter>): void {
    link.close();
    open(shelf.save({ id: newId(), updated: "", ...draft })?.id);
  }

  return (
    <div class="tool characters" ref={tool}>
      <StorageNotices />
      <LinkError link={link} />
      {offer && (
        <ConfirmDialog
          title={`Add ${shownName(offer)} to your characters?`}
          confirm="Add"
          onConfirm={() => add({ character: offer })}
          onCancel={link.close}
        >
          <Summary character={offer} labels={game.labels} />
          <p>You get a copy of your own. Your other characters stay as they are.</p>
        </ConfirmDialog>
      )}
      {item ? (
        <CharacterView
          key={item.id}
          game={game}
          shelf={shelf}
          item={item}
          onAdd={add}
          onClose={() => open(undefined)}
        />
      ) : (
        <Roster game={game} saved={saved ?? []} onOpen={open} onAdd={add} />
      )}
    </div>
  );
}
