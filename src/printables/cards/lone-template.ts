import { formatProblem, type Problem } from "../../input/input-error.ts";
import { assertPrintable, type Layout } from "../../print/layout.ts";
import { loadAsset } from "../../print/node-assets.ts";
import { openPress, type Press } from "../../print/press.ts";
import { Cells } from "./cells.ts";
import { softPictures, unsafeTexts } from "./checks.ts";
import type { Design, NamedFile } from "./design.ts";
import { Icons } from "./icons.ts";
import { openTemplate } from "./templates.ts";

/** A template that has no list behind it: a reference card or a sheet. */
export async function drawLoneTemplate(
  file: NamedFile,
  design: Design,
): Promise<{ layout: Layout; press: Press; warnings: Problem[] }> {
  const template = await openTemplate(file, [], design);
  const press = await openPress(loadAsset, [...design.fonts, ...template.fonts]);
  const tree = await template.fill(new Cells({ fields: {} }, await Icons.open(design.artwork)));
  const { size, bleed } = design;
  const drawn = await press.layOut(tree, { ...size, bleed, place: "" });
  const placed = (problem: Problem): Problem => ({ ...problem, place: problem.place || file.shownAs });
  const layout = { ...drawn, problems: drawn.problems.map(placed) };
  assertPrintable([layout]);
  const isCut = bleed > 0;
  const warnings = [...softPictures(layout), ...(isCut ? unsafeTexts(layout) : [])].map(placed);
  return {
    layout,
    press,
    warnings: [...new Map(warnings.map((warning) => [formatProblem(warning), warning])).values()],
  };
}
