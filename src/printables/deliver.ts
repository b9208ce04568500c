import type { PdfPage } from "../print/press.ts";
import type { Made, PrintJob } from "./printable.ts";

const PREVIEW_WIDTH = 480;

/** The same pages in each of the job's formats. Node only. */
export async function deliver(
  pages: readonly PdfPage[],
  { formats, preview }: PrintJob,
  writePdf: () => Promise<Uint8Array>,
): Promise<Made> {
  const pdf = formats.includes("pdf") ? await writePdf() : undefined;
  const [first] = pages;
  if (!first || !(preview || formats.includes("png"))) return { pdf, pages: pages.length };
  const { toPng } = await import("../print/node-png.ts");
  const pngs: Uint8Array[] = [];
  if (formats.includes("png")) for (const { layout } of pages) pngs.push(await toPng(layout));
  const small = { dpi: Math.round((72 * PREVIEW_WIDTH) / first.layout.width), bleed: 0 };
  return { pdf, pngs, preview: preview ? await toPng(first.layout, small) : undefined, pages: pages.length };
}
