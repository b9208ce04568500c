import { InputError } from "../../input/input-error.ts";

export const SAVE_AS_HINT = "Save or export it as XLSX or as CSV UTF-8.";

const OTHER_KINDS: readonly (readonly [start: RegExp, what: string])[] = [
  [/^\xD0\xCF\p{Cc}\xE0/u, "an old Excel workbook (.xls), or one locked with a password"],
  [/^%PDF-/, "a PDF"],
  [/^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a)/, "a picture"],
  [/^\p{Cc}\x8B/u, "a compressed archive"],
  [/^\{\\rtf/, "a rich text document"],
  [/^(\xEF\xBB\xBF)?\s*<(!doctype|html|table|\?xml)/i, "a web page or an XML file"],
  [/^(\xEF\xBB\xBF)?\s*(\[\s*)?\{\s*"[^"]*"\s*:/, "JSON"],
  [/^version https:\/\/git-lfs/, "a Git LFS pointer that stands in for the real file"],
];

export function notACardList(file: string, what: string): InputError {
  return new InputError({
    place: file,
    message: `it is ${what}, which cannot be read as a card list.`,
    hint: SAVE_AS_HINT,
  });
}

/** Goes by the first bytes, since files are often saved under the wrong extension. */
export function fileKind(bytes: Uint8Array, file: string): "zip" | "text" {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  if (start.startsWith("PK\u0003\u0004") || start.startsWith("PK\u0005\u0006")) return "zip";
  const other = OTHER_KINDS.find(([pattern]) => pattern.test(start));
  if (other) throw notACardList(file, other[1]);
  return "text";
}

export function refuseBinary(text: string, file: string): void {
  const sample = text.slice(0, 2000);
  const controls = sample.match(/[^\P{Cc}\t\r\n\0]/gu)?.length ?? 0;
  if (controls > 4 && controls * 25 > sample.length) throw notACardList(file, "neither text nor a workbook");
}
