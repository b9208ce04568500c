import type { Problem } from "../input/input-error.ts";
import type { GameFolder } from "../project/project.ts";

export const PAPERS = ["letter", "a4"] as const;
export const FORMATS = ["pdf", "png"] as const;

export const USUAL_PLAYERS = 4;
export const MOST_PLAYERS = 12;

export type Paper = (typeof PAPERS)[number];
export type Format = (typeof FORMATS)[number];

export interface PrintJob {
  /** Absent for what is card-sized. */
  readonly paper?: Paper;
  /** Only formats that the printable offers. */
  readonly formats: readonly Format[];
  readonly players: number;
  readonly preview: boolean;
  warn(problem: Problem): void;
}

export interface Made {
  readonly pdf?: Uint8Array;
  /** A page each, at 300 dpi. */
  readonly pngs?: readonly Uint8Array[];
  /** A small PNG of the first page. */
  readonly preview?: Uint8Array;
  readonly pages: number;
}

export interface Printable {
  /** Unique within its game, and part of its file names. */
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly kind: string;
  /** What is sized for paper is made once for each paper. */
  readonly sized: "paper" | "card";
  readonly formats: readonly Format[];
  /** Costly formats, made only for someone who names both the printable and the format. */
  readonly formatsOnRequest?: readonly Format[];
  make(job: PrintJob): Promise<Made>;
}

/** Listing must be cheap, so heavy code is imported inside `make`. */
export type PrintableSource = (source: GameFolder) => readonly Printable[] | Promise<readonly Printable[]>;

/** One file in index.json. */
export interface IndexEntry {
  /** Relative to the folder of index.json, as `preview` is. */
  readonly file: string;
  readonly title: string;
  readonly game: string;
  readonly kind: string;
  readonly paper?: Paper;
  readonly name: string;
  readonly format: Format | "zip";
  readonly description: string;
  readonly pages?: number;
  /** Which page a PNG shows, from 1. */
  readonly page?: number;
  readonly bytes: number;
  readonly preview?: string;
  /** Empty for the rules as written. */
  readonly houseRules: readonly string[];
}
