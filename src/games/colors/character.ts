import type { Action } from "./ruleset.ts";

/** Only the proficiency bears on the rules. The rest is for the story. */
export interface Character {
  readonly name: string;
  readonly proficiency?: Action;
  /** Who they are, in a line. */
  readonly concept: string;
  readonly wants: string;
  readonly carries: string;
}
