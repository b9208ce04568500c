export { ask, type AskOptions } from "./ask/ask.ts";
export type { Answer, Kind, Question } from "./ask/kinds.ts";
export { InputError, type Problem } from "./input/input-error.ts";
