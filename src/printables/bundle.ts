import { zipSync } from "fflate";

/** A zip whose bytes depend on the files alone. PDFs and PNGs are compressed already, so they are only stored. */
export function zipFiles(files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  // A zip keeps local time, so a date built from local parts is the same in every time zone.
  return zipSync(Object.fromEntries(files), { level: 0, mtime: new Date(2000, 0, 1, 12) });
}
