import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { decodeText } from "../input/decode-text.ts";
import { InputError } from "../input/input-error.ts";
import { withFileFaults } from "./file-fault.ts";

const MEGABYTE = 1_000_000;
const DEFAULT_LIMIT = 50 * MEGABYTE;

/** What a message calls `path`. */
export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Reads a user's file, or standard input for `-`, and stops as soon as it passes `maxBytes`. */
export function readInputBytes(path: string, maxBytes: number = DEFAULT_LIMIT): Promise<Uint8Array> {
  function refuseOver(size: number): void {
    if (size <= maxBytes) return;
    const message = `it is larger than the limit of ${maxBytes / MEGABYTE} MB.`;
    throw new InputError({ place: inputName(path), message, hint: "Split it into smaller files." });
  }
  return withFileFaults(inputName(path), async () => {
    if (path !== "-") refuseOver((await stat(path)).size);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of (path === "-"
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      refuseOver((size += chunk.length));
      chunks.push(chunk);
    }
    return new Uint8Array(Buffer.concat(chunks));
  });
}

export async function readInputText(path: string, maxBytes?: number): Promise<string> {
  return decodeText(await readInputBytes(path, maxBytes), inputName(path));
}
