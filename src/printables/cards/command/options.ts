import type { Backs } from "../../../print/impose.ts";
import type { ReadOptions } from "../../../project/card-list/card-list.ts";
import type { ServiceName } from "../outputs/services.ts";

export const DECK_FORMATS = ["pdf", "png", "tts"] as const;
export const DECK_PAPERS = ["letter", "a4", "card"] as const;
export const DECK_BACKS = ["none", "long", "short", "fold"] as const satisfies readonly Backs[];

/** The options of `deckpress cards`. Lengths are in points. */
export interface CardsOptions extends ReadOptions {
  readonly out?: string;
  readonly format?: (typeof DECK_FORMATS)[number];
  readonly preset?: ServiceName;
  readonly size: string;
  readonly paper?: (typeof DECK_PAPERS)[number];
  readonly backs?: Backs;
  readonly back?: string;
  readonly template?: string;
  readonly font?: readonly string[];
  readonly titleFont?: string;
  readonly root?: string;
  readonly rows?: string;
  readonly bleed?: number;
  readonly gap?: number;
  readonly cutMarks?: boolean;
  readonly offset?: { readonly x: number; readonly y: number };
  readonly calibration?: boolean;
  readonly dpi?: number;
  readonly art?: boolean;
  readonly lowInk?: boolean;
  readonly proof?: boolean;
  readonly json?: boolean;
}
