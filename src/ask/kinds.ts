import type { z } from "zod";
import type { OnProgress } from "../odds/progress.ts";
import type { ANSWERERS } from "./answer.ts";
import type { SCHEMAS } from "./check-question.ts";

export type Kind = keyof typeof ANSWERERS;

/** The part of a kind before its dot: an engine's id, or `deck`. */
export type Family = Kind extends `${infer Prefix}.${string}` ? Prefix : never;

/** A question that has been checked: its cards are canonical, and its `rules` hold every switch. */
export type ValidQuestion<K extends Kind = Kind> = K extends Kind
  ? Parameters<(typeof ANSWERERS)[K]>[0] & { readonly ask: K }
  : never;

/** A question as its asker writes it. */
export type Question<K extends Kind = Kind> = K extends Kind
  ? { readonly ask: K; readonly rules?: Partial<Parameters<(typeof ANSWERERS)[K]>[0]["rules"]> } & z.input<
      ReturnType<(typeof SCHEMAS)[K]>
    >
  : never;

export type Answer<K extends Kind = Kind> = ReturnType<(typeof ANSWERERS)[K]>;

export type Answerer<K extends Kind = Kind> = (
  question: ValidQuestion<K>,
  onProgress?: OnProgress,
) => Answer<K>;

export function familyOf(kind: Kind): Family {
  return kind.slice(0, kind.indexOf(".")) as Family;
}
