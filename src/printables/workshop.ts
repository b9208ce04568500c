import { join } from "node:path";
import { readInputBytes } from "../files/read-input.ts";
import { loadAsset } from "../print/node-assets.ts";
import { openPress, type PdfPage } from "../print/press.ts";
import type { GameFolder } from "../project/project.ts";
import type { DeckDesign } from "./deck-design.ts";
import { PrintedDeck } from "./deck-pages.ts";
import { Handouts } from "./handouts.ts";
import { readOwnFonts } from "./own-fonts.ts";
import type { Made, Paper, PrintJob } from "./printable.ts";

const PREVIEW_WIDTH = 480;

/** What all of one game's printables share while they are made. Node only. */
export class Workshop {
  readonly handouts: Handouts;
  readonly #source: GameFolder;
  readonly #decks = new Map<DeckDesign, PrintedDeck>();

  private constructor(source: GameFolder, handouts: Handouts) {
    this.#source = source;
    this.handouts = handouts;
  }

  static async open(source: GameFolder): Promise<Workshop> {
    const { game, folder } = source;
    const fonts = await readOwnFonts(Object.values(game.theme.fonts), (path) =>
      readInputBytes(join(folder, path)),
    );
    return new Workshop(source, await Handouts.open(game, await openPress(loadAsset, fonts)));
  }

  deck(design: DeckDesign): PrintedDeck {
    const deck = this.#decks.get(design) ?? new PrintedDeck(this.handouts.setting, design);
    this.#decks.set(design, deck);
    return deck;
  }

  async pack(title: string, job: PrintJob & { readonly paper: Paper }): Promise<Made> {
    const { layOutPack } = await import("./pack.ts");
    const { pages, finish } = await layOutPack(this.handouts, job.paper, job.players);
    const made = await this.deliver(title, pages, job);
    return { ...made, pdf: made.pdf && (await finish(made.pdf)) };
  }

  /** The same pages in each of the job's formats. */
  async deliver(title: string, pages: readonly PdfPage[], { formats, preview }: PrintJob): Promise<Made> {
    const pdf = formats.includes("pdf") ? await this.handouts.pdf(title, pages) : undefined;
    const [first] = pages;
    if (!first || !(preview || formats.includes("png"))) return { pdf, pages: pages.length };
    const { toPng } = await import("../print/node-png.ts");
    const pngs: Uint8Array[] = [];
    if (formats.includes("png")) for (const { layout } of pages) pngs.push(await toPng(layout));
    const small = { dpi: Math.round((72 * PREVIEW_WIDTH) / first.layout.width), bleed: 0 };
    return {
      pdf,
      pngs,
      preview: preview ? await toPng(first.layout, small) : undefined,
      pages: pages.length,
    };
  }
}
