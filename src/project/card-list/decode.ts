import { quote } from "../../input/choices.ts";
import { InputError, type Problem } from "../../input/input-error.ts";

interface Decoded {
  readonly text: string;
  readonly warnings: readonly Problem[];
}

const MARKS: readonly (readonly [encoding: string, mark: readonly number[]])[] = [
  ["utf-32le", [0xff, 0xfe, 0, 0]],
  ["utf-32be", [0, 0, 0xfe, 0xff]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/** In the order that breaks a tie. */
const USUAL_CODE_PAGES = ["windows-1252", "macintosh", "windows-1250", "cp850"];
const OTHER_CODE_PAGES = ["windows-1251", "shift_jis", "gb18030", "euc-kr", "big5", "windows-1253"];
const SAMPLE_BYTES = 64 * 1024;
const SAVE_AS_UTF8 = "save it as CSV UTF-8 or XLSX";

/** What real text seldom has, and text read in the wrong code page has plenty of. */
const ODDITIES = new RegExp(
  [
    "[\\uFFFD\\u0080-\\u009F\\u2500-\\u259F\\uFF61-\\uFF9F\\p{Co}]",
    "(?<=\\p{Ll})[^\\P{Lu}A-Z]",
    "(?<=\\p{L})[^\\p{L}\\p{M}\\s!-~’–—…·´\\u3000-\\u303F\\uFF00-\\uFF60](?=\\p{L})",
    "[¤¦¨¬¯¸³¹¶ƒˆ˜‰‡](?=\\p{L})|(?<=\\p{L})[¤¦¨¬¯¸¹¶ƒˆ˜‰‡¿¡±]",
    "(?<=[À-ÿ]{2})[À-ÿ]",
    "(?<=[A-Za-z])[^\\P{L}\\p{Script=Latin}ªºµ]|[^\\P{L}\\p{Script=Latin}µ](?=[a-z])",
  ].join("|"),
  "gu",
);

async function decodeAs(bytes: Uint8Array, encoding: string, file: string): Promise<string> {
  const { default: iconv } = await import("iconv-lite");
  if (iconv.encodingExists(encoding)) return iconv.decode(bytes, encoding);
  throw new InputError({
    place: file,
    message: `${quote(encoding)} is not a known encoding.`,
    hint: "Give --encoding a name such as utf-8, windows-1252, windows-1250, windows-1251, macintosh or shift_jis.",
  });
}

/** UTF-16 with no byte-order mark shows as a zero in every other byte of its Latin letters and separators. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  const marked = MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte));
  if (marked) return marked[0];
  const sample = bytes.subarray(0, 400);
  const zeros = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) * 12 <= sample.length) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

async function guessCodePage(bytes: Uint8Array, file: string): Promise<string> {
  const [{ analyse }, { default: iconv }] = await Promise.all([import("chardet"), import("iconv-lite")]);
  const start =
    bytes.lastIndexOf(
      10,
      bytes.findIndex((byte) => byte > 127),
    ) + 1;
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  // The detector goes by letter statistics, which a short list lacks, so it only proposes.
  const detected = analyse(sample)
    .map(({ name }) => name.toLowerCase())
    .filter((name) => !/^(utf|ascii|iso-2022|iso-8859-[12]$)/.test(name) && iconv.encodingExists(name));
  let best = { encoding: "", oddities: Infinity };
  for (const encoding of new Set([...USUAL_CODE_PAGES, ...detected, ...OTHER_CODE_PAGES])) {
    const oddities = (await decodeAs(sample, encoding, file)).match(ODDITIES)?.length ?? 0;
    if (oddities < best.oddities) best = { encoding, oddities };
  }
  return best.encoding;
}

function wordAround(text: string, index: number): string {
  const before = /[^\s,;|"]*$/.exec(text.slice(Math.max(0, index - 15), index))?.[0] ?? "";
  return before + (/^[^\r\n\t,;|"]*/.exec(text.slice(index, index + 20))?.[0] ?? "");
}

function damagedText(text: string, file: string, encoding: string): InputError {
  const index = text.indexOf("\uFFFD");
  return new InputError({
    place: `${file}, line ${text.slice(0, index).split(/\r\n?|\n/).length}`,
    message: `${quote(wordAround(text, index))} is not ${encoding} text.`,
    hint: `Name the file's encoding with --encoding, or type that word again and ${SAVE_AS_UTF8}.`,
  });
}

export async function decodeText(bytes: Uint8Array, file: string, given?: string): Promise<Decoded> {
  const encoding = given ?? wideEncoding(bytes);
  if (encoding !== undefined) {
    const text = await decodeAs(bytes, encoding, file);
    if (text.includes("\uFFFD")) throw damagedText(text, file, encoding);
    return { text, warnings: [] };
  }
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes), warnings: [] };
  } catch {
    return decodeOldText(bytes, file);
  }
}

async function decodeOldText(bytes: Uint8Array, file: string): Promise<Decoded> {
  const asUtf8 = new TextDecoder().decode(bytes);
  const sample = asUtf8.slice(0, 16 * SAMPLE_BYTES);
  const sound = sample.match(/[À-ɏ‐-›]/g)?.length ?? 0;
  const isMostlyUtf8 = sound > 0 && sound * 2 >= (sample.match(/\uFFFD/g)?.length ?? 0);
  if (isMostlyUtf8) throw damagedText(asUtf8, file, "UTF-8");
  const encoding = await guessCodePage(bytes, file);
  const text = await decodeAs(bytes, encoding, file);
  const example = wordAround(text, text.search(/\P{ASCII}/u));
  const warning = {
    place: file,
    message: `it is in an old code page. It was read as ${encoding}, which gives ${quote(example)}.`,
    hint: `If that is right, --encoding ${encoding} says so. If not, name another, or ${SAVE_AS_UTF8}.`,
  };
  return { text, warnings: [warning] };
}
