import { PAPERS, type Size } from "../../print/sizes.ts";
import type { Paper } from "../printable.ts";

/** The geometry of a book's page, in points. */
export interface PageFormat extends Size {
  readonly side: number;
  readonly top: number;
  readonly bottom: number;
  /** Text is indented this far. Headings, examples and wide tables reach back into the space, and labels stand in it. */
  readonly hang: number;
  readonly fontSize: number;
}

export function fullPage(paper: Paper): PageFormat {
  return { ...PAPERS[paper], side: 62, top: 70, bottom: 66, hang: 82, fontSize: 10.5 };
}

/** For loose pages, where a sheet saved is worth smaller margins. */
export function closePage(paper: Paper): PageFormat {
  return { ...PAPERS[paper], side: 48, top: 56, bottom: 42, hang: 72, fontSize: 10 };
}

export function halfPage(paper: Paper): PageFormat {
  const { width, height } = PAPERS[paper];
  return { width: height / 2, height: width, side: 38, top: 50, bottom: 46, hang: 0, fontSize: 9.5 };
}

export function fullWidth({ width, side }: PageFormat): number {
  return width - 2 * side;
}
