import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isInputError } from "../../../input/input-error.ts";
import { houseRuleLabels } from "../../../printables/rules-in-force.ts";
import type { Game } from "../../../project/game.ts";
import { savedGames, type SavedGame } from "../../store/saved-games.ts";
import { announce } from "../../ui/announce.ts";
import { download, safeFileName } from "../../ui/download.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Check } from "../parts/fields.tsx";
import { replay, undone, type History } from "./history.ts";
import { kitOf } from "./kits.ts";
import { logMarkdown, logOf } from "./log.ts";
import { LogPanel } from "./LogPanel.tsx";
import { useLater } from "./use-later.ts";
import { useReadyFaces } from "./use-ready-faces.ts";

interface SessionProps {
  readonly game: Game;
  readonly saved: SavedGame;
  readonly openHands: boolean;
  readonly onOpenHands: (open: boolean) => void;
  readonly onLeave: () => void;
}

function DealtRules({ game, saved }: Pick<SessionProps, "game" | "saved">): JSX.Element | null {
  if (Object.entries(game.rules).every(([name, value]) => (saved.rules[name] ?? value) === value))
    return null;
  const dealt = houseRuleLabels({ engine: game.engine, rules: saved.rules });
  return (
    <p class="dp-hint">
      This game keeps the rules that it was dealt with ({dealt.join("; ") || "no house rules"}). Your table’s
      present rules start with the next game.
    </p>
  );
}

/** A move usually removes the button that made it, which would drop a keyboard player at the top of the page. */
function keepPlace(session: HTMLElement): void {
  if (document.activeElement !== document.body) return;
  const felt = session.querySelector(".play-felt");
  if (felt && felt.getBoundingClientRect().top < 0) felt.scrollIntoView();
  session.querySelector<HTMLElement>("[data-prompt]")?.focus({ preventScroll: true });
}

export function Session({ game, saved, openHands, onOpenHands, onLeave }: SessionProps): JSX.Element {
  const kit = kitOf(game);
  const latest = useRef<History>();
  const history = useMemo(() => replay(kit, saved, game.labels, latest.current), [saved]);
  latest.current = history;
  const { table } = history.now;
  const events = useMemo(() => history.moments.flatMap((moment) => moment.events), [history]);
  const settled = useLater(history);
  useReadyFaces(() => kit.faces(saved.rules));
  const [refusal, setRefusal] = useState<string>();

  const seat = kit.deciding(table);
  const [uncoveredSeat, setUncoveredSeat] = useState<number>();
  if (uncoveredSeat !== undefined && uncoveredSeat !== seat) setUncoveredSeat(undefined);
  const canHide = kit.hands(table) > 1;
  const covered = canHide && !openHands && uncoveredSeat !== seat;

  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Just before the frame, and so after the cards' pictures are in place: any sooner, and the page is laid out twice.
    const frame = requestAnimationFrame(() => root.current && keepPlace(root.current));
    return () => cancelAnimationFrame(frame);
  }, [saved.moves, covered]);

  function save(changed: SavedGame, said: string): void {
    setRefusal(undefined);
    if (savedGames(game).save(changed)) announce(said);
  }

  function onMove(move: unknown): void {
    const changed = { ...saved, moves: [...saved.moves, move] };
    try {
      latest.current = replay(kit, changed, game.labels, history);
    } catch (error) {
      if (!isInputError(error)) throw error;
      return setRefusal(error.message);
    }
    save(changed, latest.current.now.lines.map(({ text }) => text).join(" "));
  }

  const board = {
    game: { ...game, rules: saved.rules },
    table,
    events,
    covered,
    onUncover: () => setUncoveredSeat(seat),
    onMove,
  };
  const canUndo = saved.moves.length > 0;
  return (
    <div class="play-session" ref={root}>
      <header class="play-spread">
        <h2>{saved.title}</h2>
        <div class="dp-row">
          {canHide && (
            <Check label="Hide hands" checked={!openHands} onChange={(hide) => onOpenHands(!hide)} />
          )}
          <button
            type="button"
            class="dp-button dp-small"
            aria-disabled={!canUndo}
            onClick={() => canUndo && save(undone(saved), "The last move is taken back.")}
          >
            Undo
          </button>
          <button type="button" class="dp-button dp-small" onClick={onLeave}>
            All games
          </button>
        </div>
      </header>
      <DealtRules game={game} saved={saved} />
      <div class="play-columns">
        <div class="dp-stack">
          <kit.Board {...board} />
          {refusal && (
            <Notice tone="error">
              <p>{refusal}</p>
            </Notice>
          )}
        </div>
        <div class="dp-stack">
          <kit.Roster {...board} table={settled.now.table} />
          <LogPanel
            lines={logOf(settled, saved.journal)}
            onNote={(text) =>
              save(
                { ...saved, journal: [...(saved.journal ?? []), { after: saved.moves.length, text }] },
                "Added to the log.",
              )
            }
            onExport={() =>
              download(
                `${safeFileName(saved.title)}.md`,
                logMarkdown(game, saved, logOf(history, saved.journal)),
                "text/markdown",
              )
            }
          />
        </div>
      </div>
    </div>
  );
}
