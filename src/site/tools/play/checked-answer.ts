import { ask } from "../../../ask/ask.ts";
import type { Answer, Kind, Question } from "../../../ask/kinds.ts";
import { isInputError } from "../../../input/input-error.ts";
import { capitalised } from "../../../input/words.ts";

export type Checked<K extends Kind> = { readonly answer: Answer<K> } | { readonly fault: string };

/** Cards entered by hand may be impossible. The fault is worded without its field, which the visitor never sees. */
export function checkedAnswer<K extends Kind>(question: Question<K>): Checked<K> {
  try {
    return { answer: ask(question) as Answer<K> };
  } catch (error) {
    if (!isInputError(error)) throw error;
    const lines = error.problems.map(({ message, hint }) => `${capitalised(message)} ${hint ?? ""}`);
    return { fault: lines.join("\n") };
  }
}
