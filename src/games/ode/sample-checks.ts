import type { Attribute } from "./ruleset.ts";

export interface SampleCheck {
  readonly id: string;
  /** Any one of these will do. */
  readonly actor: readonly Attribute[];
  readonly opponent?: readonly Attribute[];
}

/** The pairings that the author's own examples come to. */
export const SAMPLE_CHECKS = [
  { id: "athletics", actor: ["physical"] },
  { id: "study", actor: ["reason"] },
  { id: "people", actor: ["ego"] },
  { id: "aim", actor: ["physical", "fighting"] },
  { id: "performance", actor: ["physical", "ego"] },
  { id: "attack", actor: ["fighting"], opponent: ["fighting", "physical"] },
  { id: "chase", actor: ["physical"], opponent: ["physical"] },
  { id: "argument", actor: ["reason", "ego"], opponent: ["reason", "ego"] },
] as const satisfies readonly SampleCheck[];
