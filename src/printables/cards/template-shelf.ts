import { join } from "node:path";
import { isInputError, type InputError } from "../../input/input-error.ts";
import type { OwnFont } from "../../print/press.ts";
import type { CardList } from "../../project/card-list/card-list.ts";
import { TEMPLATE_FILE, type Design, type NamedFile } from "./design.ts";
import { openTemplate, type CardTemplate } from "./templates.ts";

type Shelved = CardTemplate | InputError;

function keptFault(error: unknown): InputError {
  if (isInputError(error)) return error;
  throw error;
}

/** Every template of a deck, read ahead since their fonts must be known before any card is set. */
export class TemplateShelf {
  private readonly byPath = new Map<string, Shelved>();
  private readonly byCell = new Map<string, Shelved>();
  private readonly list: CardList;
  private readonly design: Design;

  constructor(list: CardList, design: Design) {
    this.list = list;
    this.design = design;
  }

  get fonts(): OwnFont[] {
    const fonts = [...this.byPath.values()].flatMap((template) =>
      isInputError(template) ? [] : template.fonts,
    );
    return [...new Map(fonts.map((font) => [`${font.family} ${font.weight} ${font.italic}`, font])).values()];
  }

  async add(file: NamedFile): Promise<Shelved> {
    const template =
      this.byPath.get(file.path) ??
      (await openTemplate(file, this.list.columns, this.design).catch(keptFault));
    this.byPath.set(file.path, template);
    return template;
  }

  async addNamedIn(cell: string): Promise<void> {
    if (cell === "" || this.byCell.has(cell)) return;
    const { folder, home } = this.design.artwork;
    const name = TEMPLATE_FILE.test(cell) ? cell : `${cell}.html`;
    const path = await folder.locate(name, [home, join(home, "templates"), "", "templates"]).catch(keptFault);
    this.byCell.set(cell, isInputError(path) ? path : await this.add({ path, shownAs: name }));
  }

  /** The template that a cell names, or what is wrong with it. */
  namedIn(cell: string): Shelved | undefined {
    return this.byCell.get(cell);
  }
}
