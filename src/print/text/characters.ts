import { choicesHint, listOf, quote } from "../../input/choices.ts";
import type { Problem } from "../../input/input-error.ts";
import type { FontLibrary, FontStack } from "../fonts/font-library.ts";

const UNSETTABLE: readonly { readonly script: string; readonly letters: RegExp; readonly why: string }[] = [
  ...["Arabic", "Hebrew", "Syriac", "Thaana", "Nko", "Adlam", "Samaritan", "Mandaic", "Hanifi_Rohingya"].map(
    (script) => ({ script, why: "it runs from right to left" }),
  ),
  ...["Thai", "Lao", "Khmer", "Myanmar"].map((script) => ({
    script,
    why: "its lines break by a dictionary",
  })),
  { script: "Mongolian", why: "it runs from top to bottom" },
].map((entry) => ({ ...entry, letters: new RegExp(`\\p{Script=${entry.script}}`, "u") }));

const PLAIN_ASCII = /^[ -~\n]*$/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const MOST_NAMED = 6;

/** One kind of line end, no tabs, and accents joined to their letters. */
export function tidyText(text: string): string {
  if (PLAIN_ASCII.test(text)) return text;
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replaceAll("\t", " ")
    .normalize("NFC");
}

export function isInvisible(character: string): boolean {
  return character === "\n" || INVISIBLE.test(character);
}

function describeCharacter(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return `${quote(character)} (U+${code})`;
}

type Fault = Omit<Problem, "place">;

export function missingGlyphsFault(missing: readonly string[]): Fault {
  const more = missing.length > MOST_NAMED ? [`${missing.length - MOST_NAMED} more`] : [];
  return {
    message: `no font has ${listOf([...missing.slice(0, MOST_NAMED).map(describeCharacter), ...more], "or")}.`,
    hint: "Use other characters, or add a font that has them.",
  };
}

export function unknownFamilyFaults(stack: FontStack, fonts: FontLibrary): Fault[] {
  return stack.unknownFamilies.map((family) => ({
    message: `there is no font called ${quote(family)}.`,
    hint: choicesHint(family, fonts.familyNames),
  }));
}

/** The characters that no font has. Loads the fallback fonts that the others need. */
export async function findMissing(text: string, stack: FontStack): Promise<string[]> {
  const missing = new Set<string>();
  for (const character of text) {
    const codePoint = character.codePointAt(0) ?? 0;
    if (stack.faceFor(codePoint) || isInvisible(character)) continue;
    if (!(await stack.find(codePoint))) missing.add(character);
  }
  return [...missing];
}

export function scriptFault(text: string): Fault | undefined {
  const refused = PLAIN_ASCII.test(text) ? undefined : UNSETTABLE.find(({ letters }) => letters.test(text));
  return (
    refused && {
      message: `${refused.script.replace("_", " ")} script cannot be set correctly with any font, because ${refused.why}.`,
      hint: "Set this text in another program, and use it as a picture.",
    }
  );
}
