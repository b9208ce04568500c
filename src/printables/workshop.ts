import { join } from "node:path";
import { readInputBytes } from "../files/read-input.ts";
import { loadAsset } from "../print/node-assets.ts";
import { openPress, type PdfPage, type Press } from "../print/press.ts";
import type { GameFolder } from "../project/project.ts";
import { gamePdf, Handouts } from "./handouts.ts";
import { readOwnFonts } from "./own-fonts.ts";
import type { Made, PrintJob } from "./printable.ts";

const PREVIEW_WIDTH = 480;

/** What all of one game's printables share while they are made. Node only. */
export interface Workshop {
  readonly source: GameFolder;
  readonly press: Press;
  readonly handouts: Handouts;
  /** The same pages in each of the job's formats. */
  deliver(title: string, pages: readonly PdfPage[], job: PrintJob): Promise<Made>;
}

export async function openWorkshop(source: GameFolder): Promise<Workshop> {
  const { game, folder } = source;
  const fonts = await readOwnFonts(Object.values(game.theme.fonts), (path) => readInputBytes(join(folder, path)));
  const press = await openPress(loadAsset, fonts);
  return {
    source,
    press,
    handouts: await Handouts.open(game, press),
    async deliver(title, pages, { formats, preview }) {
      const pdf = formats.includes("pdf") ? await gamePdf(press, game, title, pages) : undefined;
      const [first] = pages;
      if (!first || !(preview || formats.includes("png"))) return { pdf, pages: pages.length };
      const { toPng } = await import("../print/node-png.ts");
      const pngs: Uint8Array[] = [];
      if (formats.includes("png")) for (const { layout } of pages) pngs.push(await toPng(layout));
      const small = { dpi: (72 * PREVIEW_WIDTH) / first.layout.width, bleed: 0 };
      return { pdf, pngs, preview: preview ? await toPng(first.layout, small) : undefined, pages: pages.length };
    },
  };
}
