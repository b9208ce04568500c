import { join } from "node:path";
import { readInputBytes } from "../files/read-input.ts";
import { loadAsset } from "../print/node-assets.ts";
import { openPress, type PdfPage } from "../print/press.ts";
import type { GameFolder } from "../project/project.ts";
import type { DeckDesign } from "./deck-design.ts";
import { PrintedDeck } from "./deck-pages.ts";
import { deliver } from "./deliver.ts";
import { Handouts } from "./handouts.ts";
import { readOwnFonts } from "./own-fonts.ts";
import type { Adventure } from "./pack.ts";
import type { Made, Paper, PrintJob } from "./printable.ts";

const ADVENTURE_SLUG = "adventure";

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

  /** A hack may have dropped the page, and then its pack goes without. */
  async #adventure(paper: Paper): Promise<Adventure | undefined> {
    const page = this.#source.pages.find(({ slug }) => slug === ADVENTURE_SLUG);
    if (!page) return undefined;
    const { typesetPages } = await import("./books/excerpt.ts");
    return { title: page.title, pdf: await typesetPages(this.#source, [page.slug], paper) };
  }

  async pack(title: string, job: PrintJob & { readonly paper: Paper }): Promise<Made> {
    const { layOutPack } = await import("./pack.ts");
    const { pages, finish } = await layOutPack(
      this.handouts,
      job.paper,
      job.players,
      await this.#adventure(job.paper),
    );
    const made = await this.deliver(title, pages, job);
    return { ...made, pdf: made.pdf && (await finish(made.pdf)) };
  }

  /** The same pages in each of the job's formats. */
  deliver(title: string, pages: readonly PdfPage[], job: PrintJob): Promise<Made> {
    return deliver(pages, job, () => this.handouts.pdf(title, pages));
  }
}
