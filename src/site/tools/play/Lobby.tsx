import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listOf } from "../../../input/choices.ts";
import { counted } from "../../../input/words.ts";
import type { Game } from "../../../project/game.ts";
import { savedGames, type SavedGame } from "../../store/saved-games.ts";
import { newId } from "../../store/shelf.ts";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { ToolSection } from "../../ui/ToolSection.tsx";
import { TextField } from "../parts/fields.tsx";
import { kitOf } from "./kits.ts";
import type { NewGame } from "./table-kit.ts";

const LONGEST_TITLE = 100;

interface LobbyProps {
  readonly game: Game;
  readonly games: readonly SavedGame[];
  readonly onOpen: (id: string) => void;
}

function SavedGames({ game, games, onOpen }: LobbyProps): JSX.Element {
  const [doomed, setDoomed] = useState<SavedGame>();
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <ToolSection id="saved-games" title="Your games">
      <ul class="play-saved">
        {games.map((saved) => (
          <li key={saved.id} class="dp-panel play-spread">
            <div>
              <strong>{saved.title}</strong>
              <p class="dp-hint">
                {counted(saved.moves.length, "move")} · {when.format(new Date(saved.updated))}
              </p>
            </div>
            <div class="dp-row">
              <button type="button" class="dp-button dp-primary" onClick={() => onOpen(saved.id)}>
                Continue<span class="sr-only"> {saved.title}</span>
              </button>
              <button type="button" class="dp-button dp-quiet" onClick={() => setDoomed(saved)}>
                Delete<span class="sr-only"> {saved.title}</span>
              </button>
            </div>
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          title="Delete this game?"
          confirm="Delete it"
          danger
          onCancel={() => setDoomed(undefined)}
          onConfirm={() => {
            savedGames(game).remove(doomed.id);
            setDoomed(undefined);
          }}
        >
          <p>“{doomed.title}” and its log will be gone from this device.</p>
        </ConfirmDialog>
      )}
    </ToolSection>
  );
}

function Deal({
  game,
  newGame,
  onOpen,
}: Omit<LobbyProps, "games"> & { readonly newGame: NewGame }): JSX.Element {
  const [title, setTitle] = useState("");
  const [seed, setSeed] = useState("");
  const { rules, setup, names } = newGame;
  const party = listOf(names);
  const usualTitle = party.length <= LONGEST_TITLE ? party : `A party of ${names.length}`;
  function deal(event: Event): void {
    event.preventDefault();
    const fresh = { id: newId(), updated: "", rules, setup, moves: [] };
    const saved = savedGames(game).save({
      ...fresh,
      title: title.trim() || usualTitle,
      seed: seed.trim() || newId(),
    });
    if (saved) onOpen(saved.id);
  }
  return (
    <form class="dp-stack" onSubmit={deal}>
      <div class="play-fields">
        <TextField
          label="Name of this game"
          placeholder={usualTitle}
          longest={LONGEST_TITLE}
          value={title}
          onChange={setTitle}
        />
        <TextField
          label="Seed, to repeat a deal"
          placeholder="Shuffle at random"
          longest={LONGEST_TITLE}
          value={seed}
          onChange={setSeed}
        />
      </div>
      <div class="dp-row">
        <button class="dp-button dp-primary">Shuffle and deal</button>
      </div>
    </form>
  );
}

export function Lobby(props: LobbyProps): JSX.Element {
  const { game, games, onOpen } = props;
  const kit = kitOf(game);
  return (
    <>
      {games.length > 0 && <SavedGames {...props} />}
      <ToolSection
        id="new-game"
        title="A new game"
        lead="Everyone plays around this one device. Each move is saved on it as you go."
      >
        <kit.Setup game={game} deal={(newGame) => <Deal game={game} newGame={newGame} onOpen={onOpen} />} />
      </ToolSection>
    </>
  );
}
