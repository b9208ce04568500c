import { defaultRules } from "../games/ruleset.ts";
import { findRuleset } from "../games/rulesets.ts";
import { impose, planGrid, type TwoSided } from "../print/impose.ts";
import { arrange, type Layout } from "../print/layout.ts";
import { compose, rotate, scale, translate } from "../print/matrix.ts";
import type { PdfPage } from "../print/press.ts";
import { type Art, group, label } from "../print/shapes.ts";
import { CARD_SIZES, inches, PAPERS, type Size } from "../print/sizes.ts";
import { column, drawing, type Node, picture, span, text } from "../print/tree.ts";
import { inset } from "./art/svg.ts";
import type { DeckDesign } from "./deck-design.ts";
import { houseRulesInBrief, type Setting } from "./layout/frames.ts";
import { kitFor } from "./layout/kit.ts";
import { shapesOf } from "./layout/pictures.ts";
import type { Paper } from "./printable.ts";

const POINTS_PER_UNIT = inches(0.01);
const BLEED = inches(0.125);
/** In hundredths of an inch: a little more than the safe margin that print services ask for. */
const BACK_BORDER = 14;
const CAPTION_SIZE = 8;

function cardPicture(art: string, size: Size): Art {
  return { ...size, shapes: [group(shapesOf(art), { transform: scale(POINTS_PER_UNIT) })] };
}

function captionNode({ game, motif }: Setting, deck: DeckDesign, card: string): Node {
  const kit = kitFor(game, motif, CAPTION_SIZE);
  const ruleset = findRuleset(game.engine);
  const { title, line } = deck.caption(card, game);
  const usual = ruleset && deck.caption(card, { ...game, rules: defaultRules(ruleset) });
  const changed = usual?.line !== line || usual.title !== title;
  const { x, y, width, height } = deck.captionBox;
  return text(
    [
      title === undefined ? "" : span(`${title}\n`, { ...kit.display, fontSize: 10 }),
      line,
      changed ? span(" House\u00a0rule.", { italic: true, color: kit.accent }) : "",
    ],
    {
      ...kit.body,
      ...{ position: "absolute", left: x * POINTS_PER_UNIT, top: y * POINTS_PER_UNIT },
      ...{ width: width * POINTS_PER_UNIT, height: height * POINTS_PER_UNIT },
      ...{ lineHeight: 1.12, minFontSize: 5, textAlign: "center", verticalAlign: "middle" },
    },
  );
}

/** One deck's cards. The art is read once, and each different card is laid out once for each kind of printer. */
export class PrintedDeck {
  readonly #setting: Setting;
  readonly #deck: DeckDesign;
  readonly #pictures = new Map<string, Art>();
  readonly #sides = new Map<boolean, Promise<TwoSided[]>>();

  constructor(setting: Setting, deck: DeckDesign) {
    this.#setting = setting;
    this.#deck = deck;
  }

  async #layOut(forService: boolean): Promise<TwoSided[]> {
    const [{ game, press }, deck] = [this.#setting, this.#deck];
    const size = CARD_SIZES[deck.size];
    const side = (art: string, name: string, caption?: Node): Promise<Layout> => {
      const drawn = this.#pictures.get(art) ?? cardPicture(art, size);
      this.#pictures.set(art, drawn);
      const tree = column({ background: forService ? deck.stock : undefined }, picture(drawn, size), caption);
      return press.layOut(tree, {
        ...size,
        bleed: forService ? BLEED : 0,
        place: `${game.title}, "${deck.title}", ${name}`,
      });
    };
    const whole = { x: 0, y: 0, width: size.width / POINTS_PER_UNIT, height: size.height / POINTS_PER_UNIT };
    const back = await side(deck.back(inset(whole, BACK_BORDER), game.theme.colors), "the back");
    const fronts = new Map<string, Layout>();
    const cards: TwoSided[] = [];
    for (const [index, card] of deck.cards.entries()) {
      const art = deck.face(card, deck.cards.slice(0, index).filter((other) => other === card).length);
      const front =
        fronts.get(art) ?? (await side(art, `card ${card}`, captionNode(this.#setting, deck, card)));
      fronts.set(art, front);
      cards.push({ front, back });
    }
    return cards;
  }

  #cards(forService: boolean): Promise<TwoSided[]> {
    const cards = this.#sides.get(forService) ?? this.#layOut(forService);
    this.#sides.set(forService, cards);
    return cards;
  }

  /** A line up the left margin, between the cut marks. */
  #marginNote(paper: Size): Promise<Layout> {
    const { game, motif, press } = this.#setting;
    const card = CARD_SIZES[this.#deck.size];
    const { page, columns, rows } = planGrid(card, { paper });
    const [left, foot] = [
      (page.width - columns * card.width) / 2 - 4,
      (page.height + rows * card.height) / 2,
    ];
    const labels = [
      label("Print at 100%. For backs, print both sides and flip on the long edge.", 6, 0),
      label(`${houseRulesInBrief(game)}.`, card.height + 6, 0, {
        maxWidth: (rows - 1) * card.height - 12,
        minFontSize: 4,
      }),
    ];
    const { body, muted } = kitFor(game, motif, 6);
    const note = drawing(
      () => [
        group(labels, { ...body, color: muted, transform: compose(translate(left, foot), rotate(-90)) }),
      ],
      page,
    );
    return press.layOut(column({}, note), { ...page, place: `${game.title}, "${this.#deck.title}"` });
  }

  /** Sheets of fronts, each followed by its backs. */
  async homeSheets(paper: Paper): Promise<PdfPage[]> {
    const sheets = impose(await this.#cards(false), { paper: PAPERS[paper], backs: "long" });
    const note = await this.#marginNote(PAPERS[paper]);
    return sheets.map((sheet, index) => ({
      layout:
        index % 2
          ? sheet
          : arrange(
              sheet,
              [sheet, note].map((layout) => ({ layout, x: 0, y: 0 })),
            ),
    }));
  }

  /** Every front on a page of its own, and then the one back. */
  async servicePages(): Promise<PdfPage[]> {
    const cards = await this.#cards(true);
    const fronts = cards.map(({ front }, index) => ({
      layout: front,
      bookmark: index === 0 ? "Fronts" : undefined,
    }));
    const back = cards[0]?.back;
    return back ? [...fronts, { layout: back, bookmark: "Back" }] : fronts;
  }
}
