import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isInputError } from "../../../input/input-error.ts";
import type { Game } from "../../../project/game.ts";
import { LARGEST_BACKUP_MB, readBackupFile } from "../../store/backup-file.ts";
import { planRestore, restore, type RestorePlan } from "../../store/restore.ts";
import { unsaved } from "../../store/storage.ts";
import { downloadBackup } from "../../ui/download-backup.ts";
import { Notice } from "../../ui/Notice.tsx";
import { LastingStorage } from "./LastingStorage.tsx";
import { RestoreDialog, Skipped } from "./RestoreDialog.tsx";

type Progress =
  | { readonly stage: "refused"; readonly message: string }
  | { readonly stage: "asking" | "nothingNew" | "done"; readonly plan: RestorePlan<Game> };

export function BackupPanel({ games }: { readonly games: readonly Game[] }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [progress, setProgress] = useState<Progress>();

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const plan = planRestore(await readBackupFile(file), games);
      setProgress({ stage: plan.games.length > 0 ? "asking" : "nothingNew", plan });
    } catch (error) {
      setProgress({
        stage: "refused",
        message: isInputError(error) ? error.message : "The file could not be read.",
      });
    }
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
  }

  function carryOut(plan: RestorePlan<Game>, takeRulesFor: readonly string[]): void {
    restore(plan, takeRulesFor);
    setProgress({ stage: "done", plan });
  }

  return (
    <div class="settings-pair">
      <div class="dp-panel dp-stack">
        <h3>Everything in one file</h3>
        <p>
          Your rules, characters and saved games, for every game on this site. Keep it, or take it to another
          device.
        </p>
        <div class="dp-row">
          <button type="button" class="dp-button dp-primary" onClick={downloadBackup}>
            Download a backup
          </button>
          <button type="button" class="dp-button" onClick={() => picker.current?.click()}>
            Restore from a file…
          </button>
          <input
            ref={picker}
            type="file"
            hidden
            accept=".json,application/json"
            onChange={(event) => open(event.currentTarget)}
          />
        </div>
        <p class="dp-hint">Up to {LARGEST_BACKUP_MB} MB. Restoring adds to what you have, and asks first.</p>
        {progress?.stage === "refused" && (
          <Notice tone="error" title="Nothing was restored, and nothing of yours has changed">
            <p>{progress.message}</p>
          </Notice>
        )}
        {progress?.stage === "nothingNew" && (
          <Notice
            tone={progress.plan.skipped.length > 0 ? "warning" : "info"}
            title="This backup has nothing to add"
          >
            <Skipped plan={progress.plan} />
          </Notice>
        )}
        {progress?.stage === "done" && (
          <Notice
            tone="info"
            title={
              unsaved.size === 0
                ? "The backup is restored"
                : "The backup is restored, but not all of it could be stored"
            }
          >
            <Skipped plan={progress.plan} />
          </Notice>
        )}
        {progress?.stage === "asking" && (
          <RestoreDialog
            plan={progress.plan}
            onConfirm={(takeRulesFor) => carryOut(progress.plan, takeRulesFor)}
            onCancel={() => setProgress(undefined)}
          />
        )}
      </div>
      <LastingStorage />
    </div>
  );
}
