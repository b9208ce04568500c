import type { z } from "zod";
import type { OnProgress } from "../odds/progress.ts";
import type { Rules } from "./ruleset.ts";

/** What every checked question has besides its own fields: its kind, and a value for every switch. */
export interface Asked<Kind extends string, R extends Rules> {
  readonly ask: Kind;
  readonly rules: R;
}

/** By kind, the function from a checked question to an answer that is plain JSON. None of them loads zod. */
export type Answerers = Readonly<Record<string, (question: never, onProgress?: OnProgress) => object>>;

/** By kind, the schema of a question's own fields under the rules in force. What it gives, it also takes. */
export type QuestionSchemas<A extends Answerers, R extends Rules> = {
  readonly [Kind in keyof A]: (rules: R) => z.ZodType<Omit<Parameters<A[Kind]>[0], "ask" | "rules">>;
};
