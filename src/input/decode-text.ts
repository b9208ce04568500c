import { InputError } from "./input-error.ts";

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Reads UTF-8, or UTF-16 with a byte-order mark as Windows tools save it. Anything else is refused, not guessed. */
export function decodeText(bytes: Uint8Array, fileName: string): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  let fault = text.indexOf("\0");
  if (fault < 0 && !isValid(bytes, encoding)) fault = text.indexOf("\uFFFD");
  if (fault < 0) return text;
  throw new InputError({
    place: `${fileName}, line ${text.slice(0, fault).split("\n").length}`,
    message: "this is not UTF-8 text.",
    hint: "Save the file again with UTF-8 as its encoding.",
  });
}
