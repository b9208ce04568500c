import { readInputBytes } from "../../files/read-input.ts";
import { listOf, quote } from "../../input/choices.ts";
import { isInputError, joinPlaces, type Problem } from "../../input/input-error.ts";
import type { Layout } from "../../print/layout.ts";
import { loadAsset } from "../../print/node-assets.ts";
import { openPress, type Press } from "../../print/press.ts";
import { column, type Node } from "../../print/tree.ts";
import { cellPlace, type Card, type CardList } from "../../project/card-list/card-list.ts";
import { columnRoles, type Roles } from "../../project/card-list/roles.ts";
import { builtInBack, pictureBack } from "./built-in/back.ts";
import { cardColors } from "./built-in/colors.ts";
import { frontContent, partFrom } from "./built-in/content.ts";
import { builtInFront } from "./built-in/front.ts";
import type { Look } from "./built-in/look.ts";
import { colorOfCard, planCard, plannedColumns, type CardPlan } from "./built-in/plan.ts";
import { Cells, columnPlace } from "./cells.ts";
import { softPictures, unsafeTexts } from "./checks.ts";
import { backKind, type Design } from "./design.ts";
import { Icons } from "./icons.ts";
import { withLowInk } from "./low-ink.ts";
import { TemplateShelf } from "./template-shelf.ts";
import type { CardTemplate } from "./templates.ts";

/** One side of a card. What stops it from being printed is in its layout's `problems`. */
export interface Side {
  readonly layout: Layout;
  readonly warnings: readonly Problem[];
}

interface Equipment {
  readonly press: Press;
  readonly icons: Icons;
  readonly shelf: TemplateShelf;
  readonly frontTemplate?: CardTemplate;
  readonly backTemplate?: CardTemplate;
}

const NO_CARD: Card = { row: 0, copies: 1, fields: {} };

/** Draws the sides of one list's cards, each when it is asked for. */
export class Studio {
  readonly press: Press;
  readonly #list: CardList;
  readonly #design: Design;
  readonly #equipment: Equipment;
  readonly #roles: Roles;
  readonly #plan: CardPlan;
  readonly #looks = new Map<string, Look>();
  readonly #backs = new Map<string, Side>();

  private constructor(list: CardList, design: Design, equipment: Equipment) {
    this.press = equipment.press;
    this.#list = list;
    this.#design = design;
    this.#equipment = equipment;
    this.#roles = columnRoles(list);
    this.#plan = planCard(list);
  }

  static async open(list: CardList, design: Design): Promise<Studio> {
    const roles = columnRoles(list);
    const shelf = new TemplateShelf(list, design);
    const frontTemplate = design.template && (await shelf.add(design.template));
    const backTemplate = design.back?.kind === "template" ? await shelf.add(design.back.file) : undefined;
    if (isInputError(frontTemplate)) throw frontTemplate;
    if (isInputError(backTemplate)) throw backTemplate;
    for (const { fields } of list.cards) {
      const back = roles.back === undefined ? "" : (fields[roles.back] ?? "");
      if (roles.template !== undefined) await shelf.addNamedIn(fields[roles.template] ?? "");
      if (backKind(back) === "template") await shelf.addNamedIn(back);
    }
    const press = await openPress(loadAsset, [...design.fonts, ...shelf.fonts]);
    return new Studio(list, design, {
      press,
      icons: await Icons.open(design.artwork),
      shelf,
      frontTemplate,
      backTemplate,
    });
  }

  /** Whether the designer gave any card a back. */
  get hasBacks(): boolean {
    return (
      this.#design.back !== undefined ||
      this.#list.cards.some((card) => this.#cells(card).text(this.#roles.back))
    );
  }

  /** The warning that names the columns with text that none of these cards shows. */
  unusedColumns(cards: readonly Card[], withBacks: boolean): Problem[] {
    const { shelf, frontTemplate, backTemplate } = this.#equipment;
    const used = new Set([
      this.#list.countColumn,
      this.#roles.template,
      withBacks ? this.#roles.back : undefined,
    ]);
    const templates = new Set(
      cards.flatMap((card) => {
        const cells = this.#cells(card);
        const back = withBacks ? (shelf.namedIn(cells.text(this.#roles.back)) ?? backTemplate ?? []) : [];
        return [shelf.namedIn(cells.text(this.#roles.template)) ?? frontTemplate, back].flat();
      }),
    );
    for (const template of templates) {
      if (isInputError(template)) return [];
      for (const name of template?.columns ?? plannedColumns(this.#plan)) used.add(name);
    }
    const unused = this.#list.columns.filter(
      (name) => !used.has(name) && cards.some(({ fields }) => fields[name]),
    );
    if (unused.length === 0) return [];
    const message = `the ${unused.length > 1 ? "columns" : "column"} ${listOf(unused.map(quote))} did not get onto the cards.`;
    const wantsRoom = unused.find((name) => name !== this.#roles.back);
    if (wantsRoom === undefined)
      return [{ place: this.#list.file, message, hint: "No backs were asked for." }];
    const hint = `The built-in card has room for one text and eight short figures. A template can show any column, as in {{${wantsRoom}}}.`;
    return [{ place: this.#list.file, message, hint: templates.has(undefined) ? hint : undefined }];
  }

  async front(card: Card): Promise<Side> {
    const cells = this.#cells(card);
    const place = cellPlace(this.#list, card.row);
    const template = this.#templateIn(cells, this.#roles.template) ?? this.#equipment.frontTemplate;
    if (cells.problems.length > 0) return this.#side(undefined, cells, place);
    if (template) return this.#side(await cells.attempt("", () => template.fill(cells)), cells, place);
    const content = await frontContent(cells, this.#plan, this.#design.artwork);
    return this.#side(builtInFront(content, this.#look(colorOfCard(card, this.#plan))), cells, place, true);
  }

  /** Cards whose backs are alike get the same one. With no card, the back of a card that names none. */
  async back(card: Card = NO_CARD): Promise<Side> {
    const cells = this.#cells(card);
    const own = cells.text(this.#roles.back);
    const template =
      own === ""
        ? this.#equipment.backTemplate
        : backKind(own) === "template"
          ? this.#templateIn(cells, this.#roles.back)
          : undefined;
    const shown = template?.columns.map((name) => cells.text(name)) ?? [];
    const key = JSON.stringify([own, shown]);
    const known = this.#backs.get(key);
    if (known) return known;
    const place = own || shown.some(Boolean) ? cellPlace(this.#list, card.row) : "the back";
    const tree = template
      ? await cells.attempt("", () => template.fill(cells))
      : await this.#plainBack(cells, own);
    const kind = own ? backKind(own) : (this.#design.back?.kind ?? "text");
    const side = await this.#side(tree, cells, place, kind === "text");
    if (cells.problems.length === 0) this.#backs.set(key, side);
    return side;
  }

  async #plainBack(cells: Cells, own: string): Promise<Node | undefined> {
    const { artwork, back } = this.#design;
    const place = own ? columnPlace(this.#roles.back ?? "") : "";
    const kind = own ? backKind(own) : (back?.kind ?? "text");
    if (kind === "template") return undefined;
    if (kind === "picture") {
      const file = !own && back?.kind === "picture" ? back.file : undefined;
      const picture = await cells.attempt(place, async () =>
        file ? artwork.decode(await readInputBytes(file.path), file.shownAs) : artwork.picture(own),
      );
      return picture && pictureBack(picture, place);
    }
    const text = own || (back?.kind === "text" ? back.text : "");
    const words = text ? partFrom(text, await cells.marked(text, place), place) : undefined;
    return builtInBack(words, this.#look());
  }

  #cells(card: Card): Cells {
    return new Cells(card, this.#equipment.icons);
  }

  #templateIn(cells: Cells, name: string | undefined): CardTemplate | undefined {
    const template = this.#equipment.shelf.namedIn(cells.text(name));
    if (!isInputError(template)) return template;
    cells.problems.push(...template.within(columnPlace(name ?? "")).problems);
    return undefined;
  }

  #look(color: string = this.#design.theme.colors.accent): Look {
    const { size, bleed, theme, lowInk = false, fonts } = this.#design;
    const known = this.#looks.get(color);
    if (known) return known;
    const stack = (first: string): string[] => [...new Set([first, ...fonts.map(({ family }) => family)])];
    const colors = cardColors(color, theme, lowInk);
    const look = {
      size,
      bleed,
      colors,
      displayFont: stack(theme.fonts.display.family),
      textFont: stack(theme.fonts.text.family),
    };
    this.#looks.set(color, look);
    return look;
  }

  async #side(tree: Node | undefined, cells: Cells, place: string, isBuiltIn = false): Promise<Side> {
    const { size, bleed, lowInk } = this.#design;
    const drawn = await this.press.layOut(tree ?? column({}), { ...size, bleed, place });
    const placed = (problems: readonly Problem[]): Problem[] =>
      problems.map((problem) => ({ ...problem, place: joinPlaces(place, problem.place) }));
    const warnings = [...placed(cells.warnings), ...softPictures(drawn), ...unsafeTexts(drawn)];
    // The reports have been read, and would only take up memory.
    const layout = {
      ...drawn,
      problems: [...placed(cells.problems), ...drawn.problems],
      texts: [],
      images: [],
    };
    return { layout: lowInk && !isBuiltIn ? withLowInk(layout) : layout, warnings };
  }
}
