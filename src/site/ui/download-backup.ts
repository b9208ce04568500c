import { backupText } from "../store/backup.ts";
import { announce } from "./announce.ts";
import { download } from "./download.ts";

export function downloadBackup(): void {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );
  download(`table-backup-${day.join("-")}.json`, backupText(), "application/json");
  announce("Backup downloaded.");
}
