import { FORMAT, readRecord } from "./format.ts";
import { keysUnder } from "./storage-writes.ts";
import { currentText, SITE_PREFIX, type RecordKind } from "./storage.ts";

export const BACKUP_MARK = "backup";

/** The field of a backup that lists each kind of record. */
const BACKUP_FIELDS = {
  settings: "settings",
  character: "characters",
  game: "savedGames",
} as const satisfies Record<RecordKind, string>;

const KEY_PARTS = /^(.+):(settings|character|game):[\w-]+$/;

/** Everything that the visitor keeps on this site, changes that could not be stored included. */
export function backupText(): string {
  const games = new Map<string, Record<string, unknown[]>>();
  for (const key of keysUnder(SITE_PREFIX).sort()) {
    const [, gameId, kind] = KEY_PARTS.exec(key.slice(SITE_PREFIX.length)) ?? [];
    const reading = readRecord(currentText(key) ?? "", (fields) => fields);
    if (gameId === undefined || "fault" in reading) continue;
    const lists = games.get(gameId) ?? {};
    (lists[BACKUP_FIELDS[kind as RecordKind]] ??= []).push(reading.item);
    games.set(gameId, lists);
  }
  return `${JSON.stringify({ deckpress: BACKUP_MARK, format: FORMAT, games: Object.fromEntries(games) })}\n`;
}
