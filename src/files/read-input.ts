import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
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

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** Reads UTF-8, or UTF-16 with a byte-order mark as Windows tools save it. Anything else is refused, not guessed. */
export async function readInputText(path: string, maxBytes?: number): Promise<string> {
  const bytes = await readInputBytes(path, maxBytes);
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  const fault = text.includes("\0")
    ? text.indexOf("\0")
    : isValid(bytes, encoding)
      ? -1
      : text.indexOf("\uFFFD");
  if (fault < 0) return text;
  throw new InputError({
    place: `${inputName(path)}, line ${text.slice(0, fault).split("\n").length}`,
    message: "this is not UTF-8 text.",
    hint: "Save the file again with UTF-8 as its encoding.",
  });
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
