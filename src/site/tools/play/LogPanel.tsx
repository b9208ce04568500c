import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sectionsOf } from "./log.ts";
import type { LogLine } from "./table-kit.ts";

const SECTIONS_AT_A_TIME = 6;
const LONGEST_NOTE = 2000;

interface LogPanelProps {
  readonly lines: readonly LogLine[];
  readonly onNote: (text: string) => void;
  readonly onExport: () => void;
}

export function LogPanel({ lines, onNote, onExport }: LogPanelProps): JSX.Element {
  const [note, setNote] = useState("");
  const [shown, setShown] = useState(SECTIONS_AT_A_TIME);
  const sections = sectionsOf(lines).map((section, key) => ({ section, key }));
  function addNote(event: Event): void {
    event.preventDefault();
    if (note.trim()) onNote(note.trim());
    setNote("");
  }
  return (
    <section class="dp-panel play-log" aria-labelledby="play-log-title">
      <header class="play-spread">
        <h3 id="play-log-title">Log</h3>
        <button type="button" class="dp-button dp-small" onClick={onExport}>
          Export as Markdown
        </button>
      </header>
      <form class="play-note" onSubmit={addNote}>
        <input
          class="dp-input"
          aria-label="A line for the log"
          placeholder="A line of story"
          maxLength={LONGEST_NOTE}
          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
        <button class="dp-button">Add</button>
      </form>
      <div class="play-log-lines" role="region" aria-label="Log, newest first" tabIndex={0}>
        {sections
          .slice(-shown)
          .reverse()
          .map(({ section, key }) => (
            <div key={key}>
              {section.map(({ kind, text }) => (
                <p class={`play-line-${kind}`}>{text}</p>
              ))}
            </div>
          ))}
        {sections.length > shown && (
          <button type="button" class="dp-button dp-small" onClick={() => setShown(shown * 3)}>
            Show earlier
          </button>
        )}
      </div>
    </section>
  );
}
