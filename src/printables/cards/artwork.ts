import { extname, join } from "node:path";
import { readInputBytes } from "../../files/read-input.ts";
import { isInputError, type InputError } from "../../input/input-error.ts";
import { loadPicture } from "../../print/node-pictures.ts";
import type { Picture } from "../../print/shapes.ts";
import type { DesignerFolder } from "./designer-folder.ts";

const EXTENSIONS = [".png", ".jpg", ".jpeg", ".svg"];
const ART_FOLDERS = ["", "art", "images", "img"];

/** A designer's pictures. Each file is read and decoded once, however many cards or spellings name it. */
export class Artwork {
  readonly folder: DesignerFolder;
  /** The card list's folder, relative to the project's. */
  readonly home: string;
  private readonly named = new Map<string, Promise<Picture>>();
  private readonly files = new Map<string, Promise<Uint8Array>>();
  private readonly decoded = new WeakMap<Uint8Array, Promise<Picture>>();

  constructor(folder: DesignerFolder, home: string) {
    this.folder = folder;
    this.home = home;
  }

  /** The picture that a cell names. */
  picture(name: string): Promise<Picture> {
    const picture = this.named.get(name) ?? this.read(name).then((bytes) => this.decode(bytes, name));
    this.named.set(name, picture);
    return picture;
  }

  /** Looks in `first`, then beside the list and in the usual art folders. A picture's extension may be left out. */
  async read(name: string, first: string = this.home): Promise<Uint8Array> {
    const bases = [...new Set([first, this.home, ""])].flatMap((base) =>
      ART_FOLDERS.map((art) => join(base, art)),
    );
    let firstFault: InputError | undefined;
    for (const extension of EXTENSIONS.includes(extname(name).toLowerCase()) ? [""] : ["", ...EXTENSIONS]) {
      try {
        const path = await this.folder.locate(name + extension, bases);
        const bytes = this.files.get(path) ?? readInputBytes(path);
        this.files.set(path, bytes);
        return await bytes;
      } catch (error) {
        if (!isInputError(error)) throw error;
        firstFault ??= error;
      }
    }
    throw firstFault;
  }

  decode(bytes: Uint8Array, name: string): Promise<Picture> {
    const picture = this.decoded.get(bytes) ?? loadPicture(bytes, name);
    this.decoded.set(bytes, picture);
    return picture;
  }
}
