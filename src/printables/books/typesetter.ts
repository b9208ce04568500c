import { join } from "node:path";
import { loadChapters } from "../../document/chapters.ts";
import { InputError } from "../../input/input-error.ts";
import type { GameFolder, Page } from "../../project/project.ts";
import { paperOfEngine } from "../engines.ts";
import { houseRuleLabels } from "../rules-in-force.ts";
import { checkLetters } from "./check-letters.ts";
import { type BookChapter, type Copy, Copyist } from "./copy.ts";
import { type BookFonts, loadBookFonts } from "./fonts.ts";
import { fullWidth, type PageFormat } from "./formats.ts";
import { type BookLook, PLAIN_LOOK } from "./look.ts";
import { Pictures } from "./pictures.ts";
import { type Typeset, Typst } from "./typst.ts";

export interface Edition {
  readonly language: string;
  readonly pages: readonly Page[];
}

/** A booklet has a back cover too. An excerpt has no cover, contents or page numbers. */
export type Binding = "book" | "booklet" | "excerpt";

/** The white edge of a cover, which a home printer cannot reach. */
const COVER_MARGIN = 18;
const ORNAMENT_HEIGHT = 12;

/** Sets one game's books, which share its fonts, pictures and chapters. */
export class Typesetter {
  readonly #source: GameFolder;
  readonly #look: BookLook;
  readonly #fonts: BookFonts;
  readonly #typst: Typst;
  readonly #pictures: Pictures;
  readonly #editions = new Map<Edition, Promise<BookChapter[]>>();

  private constructor(source: GameFolder, look: BookLook, fonts: BookFonts) {
    this.#source = source;
    this.#look = look;
    this.#fonts = fonts;
    this.#typst = new Typst(fonts.files, source.shownAs);
    this.#pictures = new Pictures(source);
  }

  static async open(source: GameFolder): Promise<Typesetter> {
    const { game } = source;
    const look = game.engine === undefined ? PLAIN_LOOK : (await paperOfEngine(game).book()).look;
    return new Typesetter(source, look, await loadBookFonts(source));
  }

  async typeset(edition: Edition, format: PageFormat, binding: Binding): Promise<Typeset> {
    const reading = this.#editions.get(edition) ?? this.#read(edition);
    this.#editions.set(edition, reading);
    const chapters = await reading;
    const copies: Copy[] = [];
    for (const chapter of chapters)
      copies.push(await new Copyist(this.#source, chapters, chapter, this.#pictures, format).copy());
    const data = { ...(await this.#frame(edition, format, binding)), chapters: copies };
    return this.#typst.pdf(data, this.#pictures.files, binding === "book");
  }

  async coverSvg(edition: Edition, format: PageFormat): Promise<string> {
    return this.#typst.svg(
      { ...(await this.#frame(edition, format, "book")), chapters: [] },
      this.#pictures.files,
    );
  }

  async #read({ pages }: Edition): Promise<BookChapter[]> {
    const { game, folder, shownAs } = this.#source;
    const read = await loadChapters(this.#source, pages);
    const chapters = pages.flatMap((page, index) => (read[index] ? [{ ...read[index], page }] : []));
    const settings = { file: join(folder, "game.yaml"), shownAs: join(shownAs, "game.yaml") };
    const checks = [
      checkLetters([game.title, game.tagline, game.credits, game.notes], settings, this.#fonts),
      ...chapters.map((chapter) =>
        checkLetters([chapter, chapter.page.part, chapter.page.label], chapter.page, this.#fonts),
      ),
    ];
    const problems = (await Promise.all(checks)).flat();
    if (problems.length > 0) throw new InputError(problems);
    return chapters;
  }

  /** All that the template needs besides the chapters. */
  async #frame({ language }: Edition, format: PageFormat, binding: Binding): Promise<Copy> {
    const [{ game }, look, pictures] = [this.#source, this.#look, this.#pictures];
    const { colors } = game.theme;
    const ornament = { width: fullWidth(format), height: ORNAMENT_HEIGHT };
    const frame = {
      binding,
      format,
      language,
      colors,
      fonts: this.#fonts.stacks,
      look: { centred: look.centred, displayWeight: look.displayWeight, cornerRadius: look.cornerRadius },
      title: game.title,
      tagline: game.tagline,
      credits: game.credits,
      houseRules: game.engine === undefined ? null : houseRuleLabels(game),
      notes: game.notes ?? [],
      ornament: await pictures.drawn(look.ornament(ornament, colors), ornament),
    };
    if (binding === "excerpt") return frame;
    const panel = { width: format.width - 2 * COVER_MARGIN, height: format.height - 2 * COVER_MARGIN };
    const own = await pictures.ownShowcase();
    const cards =
      own.length > 0 ? own : await Promise.all(look.showcase(game).map((face) => pictures.face({ face })));
    const art = await pictures.drawn(look.cover(panel, colors), panel);
    return {
      ...frame,
      cover: {
        margin: COVER_MARGIN,
        field: look.field(colors),
        art,
        cards,
        edge: own.length > 0 ? colors.paper : colors.ink,
      },
    };
  }
}
