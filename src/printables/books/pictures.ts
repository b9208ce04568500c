import { dirname, isAbsolute, join, relative } from "node:path";
import type { CardView } from "../../document/tree.ts";
import { readInputBytes } from "../../files/read-input.ts";
import { quote } from "../../input/choices.ts";
import { InputError } from "../../input/input-error.ts";
import { loadAsset } from "../../print/node-assets.ts";
import { loadPicture } from "../../print/node-pictures.ts";
import { openPress } from "../../print/press.ts";
import { placed, type Shape } from "../../print/shapes.ts";
import type { Size } from "../../print/sizes.ts";
import { toSvg } from "../../print/svg.ts";
import { drawing } from "../../print/tree.ts";
import { decodedUrl } from "../../project/links.ts";
import type { GameFolder, Page } from "../../project/project.ts";
import { cardFace } from "../art/faces.ts";
import { POKER } from "../art/playing-faces.ts";

/** A file as the template names it. */
export interface BookPicture {
  readonly file: string;
  /** Width over height. */
  readonly ratio: number;
  /** Its natural width in points, for an author's picture. */
  readonly width?: number;
}

/** Each card of the game's own list as SVG, by the name of its face. */
type OwnFaces = ReadonlyMap<string, () => Promise<string>>;

const POINTS_PER_PIXEL = 0.75;

/** Every picture in one game's books, each made once. */
export class Pictures {
  readonly files = new Map<string, Uint8Array>();
  readonly #source: GameFolder;
  readonly #known = new Map<string, Promise<BookPicture>>();
  #ownFaces: Promise<OwnFaces> | undefined;

  constructor(source: GameFolder) {
    this.#source = source;
  }

  face({ face, own }: Pick<CardView, "face" | "own">): Promise<BookPicture> {
    return this.#once(`face ${face}`, async () => {
      if (!own) return this.svg(cardFace(face), POKER);
      const source = (await (await this.#own()).get(face)?.()) ?? "";
      const [, width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(source) ?? [];
      if (!width) throw new Error(`The deck has no face for ${face}.`);
      return this.svg(source, { width: Number(width), height: Number(height) });
    });
  }

  /** Cards from across the game's own list, for its cover. */
  async ownShowcase(): Promise<BookPicture[]> {
    if (!this.#source.deck) return [];
    const names = [...(await this.#own()).keys()];
    const count = Math.min(5, names.length);
    const chosen = Array.from(
      { length: count },
      (_, index) => names[Math.floor((index * names.length) / count)] ?? "",
    );
    return Promise.all(chosen.map((face) => this.face({ face, own: true })));
  }

  async drawn(shapes: readonly Shape[], size: Size): Promise<BookPicture> {
    const press = await openPress(loadAsset);
    return this.svg(
      toSvg(
        await press.layOut(
          drawing(() => shapes),
          { ...size, place: "" },
        ),
      ),
      size,
    );
  }

  svg(source: string, size: Size): BookPicture {
    return this.#add(new TextEncoder().encode(source), "svg", size);
  }

  /** A picture that a page names: beside it, or from the root of the site. */
  image(url: string, page: Page): Promise<BookPicture> {
    const refuse = (message: string, hint: string): never => {
      throw new InputError({ place: page.shownAs, message: `the picture ${quote(url)} ${message}`, hint });
    };
    if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(url))
      refuse(
        "is on another site, and nothing is downloaded for the book.",
        "Save it beside the page, or put it inside <WebOnly>.",
      );
    const project = dirname(dirname(this.#source.folder));
    const path = join(url.startsWith("/") ? join(project, "public") : dirname(page.file), decodedUrl(url));
    const name = relative(project, path);
    if (name.startsWith("..") || isAbsolute(name))
      refuse("is outside the project.", "Save it beside the page.");
    return this.#once(`image ${path}`, async () => {
      const picture = await loadPicture(await readInputBytes(path), name);
      const { width, height } = picture;
      const stored =
        "bytes" in picture
          ? this.#add(picture.bytes, picture.format, picture)
          : await this.drawn([placed(picture, 0, 0, width, height)], { width, height });
      return { ...stored, width: width * POINTS_PER_PIXEL };
    });
  }

  #own(): Promise<OwnFaces> {
    this.#ownFaces ??= import("../cards/game/game-deck.ts").then(async ({ openGameDeck }) => {
      const { faces } = await openGameDeck(this.#source);
      return new Map(faces.map((card) => [`${this.#source.game.id}/${card.row}`, () => card.svg()]));
    });
    return this.#ownFaces;
  }

  #once(key: string, make: () => Promise<BookPicture>): Promise<BookPicture> {
    const picture = this.#known.get(key) ?? make();
    this.#known.set(key, picture);
    return picture;
  }

  #add(bytes: Uint8Array, extension: string, { width, height }: Size): BookPicture {
    const file = `pictures/${this.files.size}.${extension}`;
    this.files.set(file, bytes);
    return { file, ratio: width / height };
  }
}
