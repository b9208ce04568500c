import { scoresFrom, type Scores } from "./attributes.ts";
import { USUAL_CAP } from "./figures.ts";

export interface Character {
  readonly name: string;
  /** Undamaged scores. */
  readonly attributes: Scores;
  readonly skills: readonly string[];
  readonly notes: string;
  /** What the GM adds to health (a buffer, lost first) or takes from it (out sooner). */
  readonly extraHealth: number;
  /** The highest score that improvement can reach. */
  readonly cap: number;
  /** Points lost from each attribute. */
  readonly damage: Scores;
  readonly bufferLost: number;
  /** Rest counted so far towards the next day's healing. */
  readonly hoursRested: number;
}

export function newCharacter(given: Pick<Character, "name" | "attributes"> & Partial<Character>): Character {
  return {
    skills: [],
    notes: "",
    extraHealth: 0,
    cap: USUAL_CAP,
    damage: scoresFrom(() => 0),
    bufferLost: 0,
    hoursRested: 0,
    ...given,
  };
}

/** Skills are told apart by their words, whatever the case and spacing. */
export function isSameSkill(first: string, second: string): boolean {
  const plain = (skill: string): string => skill.trim().replace(/\s+/g, " ").toLowerCase();
  return plain(first) === plain(second);
}
