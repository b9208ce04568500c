import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../project/game.ts";
import type { SavedCharacter } from "../../store/characters.ts";
import type { AnyCharacter } from "../../store/engines/engine-records.ts";
import { shareLink } from "../../store/share-link.ts";
import type { Shelf } from "../../store/shelf.ts";
import { announce } from "../../ui/announce.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { PaperChoice, usePaper } from "../printing/PaperChoice.tsx";
import { PrintButton } from "../printing/PrintButton.tsx";
import { shownName, type Draft } from "./kit.ts";
import { kitOf } from "./kits.ts";

interface CharacterViewProps {
  readonly game: Game;
  readonly shelf: Shelf<SavedCharacter>;
  readonly item: SavedCharacter;
  readonly onAdd: (draft: Draft<AnyCharacter>) => void;
  readonly onClose: () => void;
}

/** What has happened to the character since the last edit that was not an event in the game. */
interface Trail {
  readonly steps: readonly { readonly before: Draft<AnyCharacter>; readonly event: string }[];
  /** The version that the steps lead to. If another tab has made a later one, they cannot be undone. */
  readonly leadsTo?: string;
}

export function CharacterView({ game, shelf, item, onAdd, onClose }: CharacterViewProps): JSX.Element {
  const { Editor } = kitOf(game);
  const { id, updated, character, making } = item;
  const [trail, setTrail] = useState<Trail>({ steps: [] });
  const paper = usePaper();
  const [isDeleting, setDeleting] = useState(false);
  const steps = trail.leadsTo === updated ? trail.steps : [];
  const last = steps.at(-1);
  const name = shownName(character);

  function change(draft: Draft<AnyCharacter>, event?: string): void {
    const leadsTo = shelf.save({ id, updated, ...draft })?.updated;
    setTrail({ leadsTo, steps: event ? [...steps, { before: { character, making }, event }] : [] });
    if (event && leadsTo) announce(event);
  }

  function undo(): void {
    if (!last) return;
    setTrail({ leadsTo: shelf.save({ id, updated, ...last.before })?.updated, steps: steps.slice(0, -1) });
    announce(`Undone: ${last.event}`);
  }

  function remove(): void {
    shelf.remove(id);
    onClose();
    announce(`${name} is deleted.`);
  }

  return (
    <div class="tool character">
      <header class="character-head">
        <button type="button" class="dp-button dp-small" onClick={onClose}>
          <span aria-hidden="true">←</span> All characters
        </button>
        <button type="button" class="dp-button dp-small" aria-disabled={!last} onClick={undo}>
          Undo
        </button>
        <h2 tabIndex={-1} data-view-start>
          <bdi>{name}</bdi>
        </h2>
      </header>
      <Editor game={game} character={character} making={making} onChange={change} />
      <div class="character-columns">
        <section class="dp-panel dp-stack">
          <h3>Character sheet</h3>
          <PaperChoice paper={paper} />
          <PrintButton request={{ game, name: "sheet", paper, character }}>
            Download the filled-in PDF
          </PrintButton>
        </section>
        <section class="dp-panel dp-stack">
          <h3>Share</h3>
          <ShareLink
            label="Link to a copy of this character"
            url={shareLink(game, "characters", character)}
          />
        </section>
      </div>
      <div class="dp-row">
        <button type="button" class="dp-button" onClick={() => onAdd({ character, making })}>
          Make a copy
        </button>
        <button type="button" class="dp-button dp-danger" onClick={() => setDeleting(true)}>
          Delete…
        </button>
      </div>
      {isDeleting && (
        <ConfirmDialog
          title={`Delete ${name}?`}
          confirm="Delete"
          danger
          onConfirm={remove}
          onCancel={() => setDeleting(false)}
        >
          <p>This cannot be undone. Saved games keep their own copy.</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
