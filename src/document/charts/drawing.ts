const SERIES_PAINTS = ["series1", "series2", "series3", "series4", "series5", "series6"] as const;

/** A colour by its job, so that one drawing serves light pages, dark pages and paper. */
export type Paint = "ink" | "muted" | "grid" | "paper" | (typeof SERIES_PAINTS)[number];

export type Position = readonly [x: number, y: number];

export type Shape =
  | {
      readonly kind: "box";
      readonly x: number;
      readonly y: number;
      readonly width: number;
      readonly height: number;
      readonly paint: Paint;
      /** From 0 to 1: how much of the paint to mix into the paper. */
      readonly strength?: number;
    }
  | {
      readonly kind: "line";
      readonly points: readonly Position[];
      readonly paint: Paint;
      readonly thickness: number;
      readonly dash?: readonly number[];
    }
  | { readonly kind: "polygon"; readonly points: readonly Position[]; readonly paint: Paint };

/** One line of upright text. `y` is its middle, and `x` is its start, middle or end. */
export interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly anchor: "start" | "middle" | "end";
  readonly paint: Paint;
  readonly bold?: boolean;
}

export interface Marks {
  readonly shapes: readonly Shape[];
  readonly labels: readonly Label[];
}

/** Measured from the top left, in the unit of the width that was asked for. Shapes go below labels. */
export interface Drawing extends Marks {
  readonly width: number;
  readonly height: number;
}

export interface Frame {
  readonly width: number;
  /** A heat table takes the height that it needs, unless one is given. */
  readonly height?: number;
  readonly fontSize: number;
}

export function seriesPaint(index: number): Paint {
  return SERIES_PAINTS[index % SERIES_PAINTS.length] ?? "series1";
}

/** A generous guess that needs no font, so that a chart is laid out alike wherever it is drawn. */
export function textWidth(text: string, size: number): number {
  const widthOf = (letter: string): number => {
    if (/[\s.,:;il|()']/.test(letter)) return 0.3;
    if (/[%MWmw]/.test(letter)) return 0.88;
    return letter >= "\u2E80" ? 1 : 0.57;
  };
  return [...text].reduce((sum, letter) => sum + widthOf(letter), 0) * size;
}

export function widest(texts: readonly string[], size: number): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text, size)), 0);
}

export function joinMarks(parts: readonly Partial<Marks>[]): Marks {
  return {
    shapes: parts.flatMap(({ shapes = [] }) => shapes),
    labels: parts.flatMap(({ labels = [] }) => labels),
  };
}
