import type { PlayingCard } from "../../../cards/playing-card.ts";
import type { Character } from "../character.ts";
import type { Place } from "../health.ts";
import type { Attribute } from "../ruleset.ts";

/** A side as it is announced. The table reads the score from the character. */
export interface Declared {
  readonly character: number;
  readonly attribute: Attribute;
  readonly skill?: boolean;
  readonly modifier?: number;
}

export type Move =
  | {
      readonly type: "check";
      readonly actor: Declared;
      readonly target: number;
      /** The character who takes the damage if it succeeds. */
      readonly harms?: number;
      readonly about?: string;
    }
  | {
      readonly type: "oppose";
      readonly actor: Declared;
      readonly opponent: Declared;
      /** The actor is trying to hurt the opponent. */
      readonly harm?: boolean;
      /** The opponent is trying to hurt the actor. */
      readonly harmBack?: boolean;
      readonly about?: string;
    }
  | { readonly type: "pass"; readonly discard?: PlayingCard }
  /** With an empty hand, `cards` is empty and the top card of the deck is played. */
  | { readonly type: "play"; readonly cards: readonly PlayingCard[] }
  | { readonly type: "turn" }
  | { readonly type: "stop" }
  /** One point of damage or of healing. */
  | { readonly type: "place"; readonly on: Place }
  /** The rest are the GM's, between checks, and take no turn. A character joins the GM unless given a seat. */
  | { readonly type: "enter"; readonly character: Character; readonly seat?: number }
  | { readonly type: "leave"; readonly character: number }
  | { readonly type: "harm"; readonly character: number; readonly points: number }
  | { readonly type: "rest"; readonly hours: number }
  | { readonly type: "improve"; readonly character: number; readonly attribute: Attribute }
  | { readonly type: "learn"; readonly character: number; readonly skill: string }
  | { readonly type: "newSession" };

export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;
