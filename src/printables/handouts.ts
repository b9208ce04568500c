import { impose, planGrid } from "../print/impose.ts";
import type { Layout } from "../print/layout.ts";
import type { PdfPage, Press } from "../print/press.ts";
import { CARD_SIZES, PAPERS } from "../print/sizes.ts";
import type { Game } from "../project/game.ts";
import type { Design } from "./design.ts";
import { paperOfEngine } from "./engines.ts";
import { type HandoutName, listHandouts } from "./handout-list.ts";
import { inTurn } from "./in-turn.ts";
import { houseRulesInBrief, layOutCard, layOutPage, type Setting } from "./layout/frames.ts";
import type { Side } from "./layout/kit.ts";
import type { Paper } from "./printable.ts";
import { houseRulesOf } from "./rules-in-force.ts";
import { rulingsPage } from "./rulings-page.ts";

/** As many as fill one sheet, together with the GM's. */
const PLAYERS_ON_A_SHEET = 3;

/** One game's handouts. Each side is laid out once, however many files and formats it goes into. */
export class Handouts {
  readonly design: Design;
  readonly setting: Setting;
  readonly #laidOut = new Map<string, Promise<Layout[]>>();

  private constructor(game: Game, design: Design, press: Press) {
    this.design = design;
    this.setting = { game, motif: design.motif, press };
  }

  static async open(game: Game, press: Press): Promise<Handouts> {
    return new Handouts(game, (await paperOfEngine(game).handouts()).design, press);
  }

  #once(key: string, layOut: () => Promise<Layout[]>): Promise<Layout[]> {
    const layouts = this.#laidOut.get(key) ?? layOut();
    this.#laidOut.set(key, layouts);
    return layouts;
  }

  async #pages(key: string, sides: readonly Side[], paper: Paper, landscape = false): Promise<PdfPage[]> {
    const { width, height } = PAPERS[paper];
    const size = landscape ? { width: height, height: width } : { width, height };
    const layouts = await this.#once(`${key} ${paper}`, () =>
      inTurn(sides, (side) => layOutPage(this.setting, side, size)),
    );
    return layouts.map((layout, index) => ({ layout, bookmark: sides[index]?.title }));
  }

  /** Cards for `players` and the GM, and blanks to fill the last sheet. */
  async referenceCards(paper: Paper, players = PLAYERS_ON_A_SHEET): Promise<PdfPage[]> {
    const { player, gm, spare } = this.design.referenceCards(this.setting.game);
    const cardsOf = (key: string, sides: readonly Side[]): Promise<Layout[]> =>
      this.#once(key, () => inTurn(sides, (side) => layOutCard(this.setting, side)));
    const each = await cardsOf("player cards", player);
    const cards = [
      ...(await cardsOf("GM cards", gm)),
      ...each.flatMap((card) => Array<Layout>(players).fill(card)),
    ];
    const options = { paper: PAPERS[paper] };
    const { columns, rows } = planGrid(CARD_SIZES.poker, options);
    while (cards.length % (columns * rows) !== 0) cards.push(...(await cardsOf("spare card", [spare])));
    const sheets = impose(
      cards.map((front) => ({ front })),
      options,
    );
    return sheets.map((layout, index) => ({ layout, bookmark: index === 0 ? "Reference cards" : undefined }));
  }

  sheet(paper: Paper, character?: Design["readyMade"][number]): Promise<PdfPage[]> {
    return this.#pages(
      `sheet ${JSON.stringify(character)}`,
      [this.design.sheet(this.setting.game, character)],
      paper,
    );
  }

  async readyMade(paper: Paper): Promise<PdfPage[]> {
    const sheets = await inTurn(this.design.readyMade, async (character) =>
      (await this.sheet(paper, character)).map((page) => ({ ...page, bookmark: character.name })),
    );
    return sheets.flat();
  }

  prompts(paper: Paper): Promise<PdfPage[]> {
    return this.#pages("prompts", this.design.prompts?.(this.setting.game) ?? [], paper);
  }

  pages(name: HandoutName, paper: Paper): Promise<PdfPage[]> {
    const { design } = this;
    const { game } = this.setting;
    switch (name) {
      case "reference-cards":
        return this.referenceCards(paper);
      case "summary":
        return this.#pages(name, [design.summary(game)], paper);
      case "rulings":
        return this.#pages(name, [rulingsPage(game, design.rulings(game))], paper);
      case "sheet":
        return this.sheet(paper);
      case "odds":
        return this.#pages(name, design.odds(game), paper);
      case "screen":
        return this.#pages(name, design.screen(game), paper, true);
    }
  }

  pdf(title: string, pages: readonly PdfPage[]): Promise<Uint8Array> {
    const { game, press } = this.setting;
    const marked = pages.length > 1 ? pages : pages.map(({ layout }) => ({ layout }));
    const rules = houseRulesOf(game).length > 0 ? ` (${houseRulesInBrief(game)})` : "";
    // The engines' wording is English, whatever the language of the game's own pages.
    return press.pdf(marked, { title: `${game.title}: ${title}${rules}`, language: "en" });
  }
}

export interface HandoutRequest {
  readonly game: Game;
  readonly name: HandoutName;
  readonly paper: Paper;
  /** One of the game's engine's characters, to fill the sheet in with. */
  readonly character?: { readonly name: string };
}

/** The entry for browsers. It gives the bytes that `deckpress print` gives. */
export async function makeHandoutPdf(
  { game, name, paper, character }: HandoutRequest,
  press: Press,
): Promise<Uint8Array> {
  const handouts = await Handouts.open(game, press);
  const pages = await (name === "sheet" ? handouts.sheet(paper, character) : handouts.pages(name, paper));
  return handouts.pdf(listHandouts(game).find((handout) => handout.name === name)?.title ?? name, pages);
}
