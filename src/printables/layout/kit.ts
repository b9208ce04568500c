import { mix } from "../../document/mix-colors.ts";
import type { Art, Shape } from "../../print/shapes.ts";
import type { TextStyle } from "../../print/style.ts";
import type { Child } from "../../print/tree.ts";
import type { Game } from "../../project/game.ts";

export const WHITE = "#ffffff";

export interface Inks {
  readonly ink: string;
  readonly muted: string;
  readonly accent: string;
  readonly secondary: string;
  /** For lines to write on and the edges of boxes. */
  readonly line: string;
  readonly hairline: string;
  readonly wash: string;
}

/** What makes one engine's paper unlike another's, whatever the theme. */
export interface Motif {
  readonly symbols: readonly Art[];
  readonly displayWeight: number;
  readonly cornerRadius: number;
  /** The ornament under a title, filling a box a few points high. */
  band(width: number, height: number, inks: Inks): Shape[];
}

/** All that a part of a page needs in order to draw itself. */
export interface Kit extends Inks {
  readonly motif: Motif;
  /** The size of body text, in points. */
  readonly size: number;
  readonly body: TextStyle;
  readonly display: TextStyle;
}

/** A page or a card, before it has a size. */
export interface Side {
  readonly title: string;
  readonly subtitle?: string;
  /** Sizes of body text to try, largest first, where the usual ones will not do. */
  readonly sizes?: readonly number[];
  /** Whether it lists rules, and so needs the key to their marks. */
  readonly listsRules?: boolean;
  body(kit: Kit): Child;
}

function lightness(color: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) =>
    parseInt(color.slice(start, start + 2), 16),
  );
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** Handouts are printed on white, so a pale colour that suits a dark theme is darkened until it reads. */
function onWhite(color: string, lightest: number): string {
  return lightness(color) <= lightest ? color : mix(color, "#000000", 1 - lightest / lightness(color));
}

export function kitFor({ theme }: Game, motif: Motif, size: number): Kit {
  const ink = onWhite(theme.colors.ink, 0.2);
  const { secondary } = theme.colors;
  return {
    motif,
    size,
    ink,
    secondary,
    accent: onWhite(theme.colors.accent, 0.42),
    muted: mix(ink, WHITE, 0.32),
    line: mix(ink, WHITE, 0.55),
    hairline: mix(ink, WHITE, 0.82),
    wash: mix(secondary, WHITE, 0.9),
    body: {
      fontFamily: theme.fonts.text.family,
      fontSize: size,
      color: ink,
      lineHeight: 1.22,
      features: ["lnum"],
    },
    display: { fontFamily: theme.fonts.display.family, fontWeight: motif.displayWeight, lineHeight: 1.15 },
  };
}
