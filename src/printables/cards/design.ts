import type { OwnFont } from "../../print/press.ts";
import type { Size } from "../../print/sizes.ts";
import type { Theme } from "../../project/game.ts";
import type { Artwork } from "./artwork.ts";

/** A file that the user named directly, so it may lie anywhere. */
export interface NamedFile {
  readonly path: string;
  readonly shownAs: string;
}

export type BackChoice =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "picture" | "template"; readonly file: NamedFile };

/** How a list's cards are to look. */
export interface Design {
  readonly artwork: Artwork;
  readonly size: Size;
  readonly bleed: number;
  readonly theme: Theme;
  readonly fonts: readonly OwnFont[];
  /** For rows that name none. Without it they get the built-in card. */
  readonly template?: NamedFile;
  /** For rows that name none. Without it they get a plain ornament. */
  readonly back?: BackChoice;
  /** Slots that a template can use besides the columns. */
  readonly constants?: Readonly<Record<string, string>>;
  readonly lowInk?: boolean;
}

export const PICTURE_FILE = /\.(png|jpe?g|svg|gif|webp|bmp|tiff?|psd|heic|avif)$/i;
export const TEMPLATE_FILE = /\.html?$/i;

export function backKind(value: string): BackChoice["kind"] {
  if (PICTURE_FILE.test(value)) return "picture";
  return TEMPLATE_FILE.test(value) ? "template" : "text";
}
