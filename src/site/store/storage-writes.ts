import { clearFault, reportFault } from "./faults.ts";
import { askForLastingStorage } from "./lasting-storage.ts";
import { storedText, tellWatchers, unsaved } from "./storage.ts";

/** The stored text that each of this tab's changes builds on. Any other text is another tab's work. */
const builtOn = new Map<string, string | null>();

export function isOwnText(key: string): boolean {
  return builtOn.get(key) === storedText(key);
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (let index = 0; index < localStorage.length; index++) keys.add(localStorage.key(index) ?? "");
  } catch {
    reportFault({ kind: "blocked" });
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

function tryToStore(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
  } catch (error) {
    reportFault({ kind: (error as Error).name === "QuotaExceededError" ? "full" : "blocked" });
    return false;
  }
  builtOn.set(key, text);
  unsaved.delete(key);
  return true;
}

/** Room may have come free, so this stores whatever was waiting for it. */
function storeWaiting(): void {
  const waiting = [...unsaved].filter(([key]) => isOwnText(key) || storedText(key) === null);
  if (waiting.map(([key, text]) => tryToStore(key, text)).every(Boolean)) clearFault("full");
}

/** Keeps `text` for this page only, leaving what is stored as it is. */
export function holdText(key: string, text: string): void {
  unsaved.set(key, text);
  tellWatchers(key);
}

export function writeText(key: string, text: string): void {
  builtOn.set(key, storedText(key));
  unsaved.set(key, text);
  if (tryToStore(key, text)) {
    storeWaiting();
    void askForLastingStorage();
  }
  tellWatchers(key);
}

/** Deletes what is stored under `key`. A change that was held back because of it then takes its place. */
export function deleteStored(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    reportFault({ kind: "blocked" });
  }
  clearFault(key);
  storeWaiting();
  tellWatchers(key);
}
