import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { nearest, quote } from "../../input/choices.ts";
import { InputError } from "../../input/input-error.ts";

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).sort();
}

/** The one way to the files that a cell or a template names. Nothing outside the folder is read, or even looked for. */
export class DesignerFolder {
  private readonly listings = new Map<string, Promise<string[]>>();
  readonly root: string;

  private constructor(root: string) {
    this.root = root;
  }

  static async open(folder: string): Promise<DesignerFolder> {
    return new DesignerFolder(await realpath(folder));
  }

  /** The real path of the file that `name` means, from the first of `bases` (relative to the root) that has it. */
  async locate(name: string, bases: readonly string[] = [""]): Promise<string> {
    const typed = name.replaceAll("\\", "/");
    if (/^([a-z][a-z\d+.-]+:|\/\/)/i.test(typed))
      throw new InputError({
        place: "",
        message: `${quote(name)} is an address, and nothing is downloaded.`,
        hint: "Save the file in the project's folder, and give its name.",
      });
    const paths = bases.map((base) => resolve(this.root, base, typed));
    const [first = this.root] = paths;
    if (/^([a-z]:|\/|~\/)/i.test(typed) || !isWithin(this.root, first)) throw this.outside(name);
    for (const path of paths.filter((each) => isWithin(this.root, each))) {
      const real = await this.realFile(path);
      if (real === undefined) continue;
      if (!isWithin(this.root, real)) throw this.outside(name);
      return real;
    }
    throw await this.missing(name, first);
  }

  /** The way from the root to a real path, or undefined if that lies outside. */
  wayTo(path: string): string | undefined {
    return isWithin(this.root, path) ? relative(this.root, path) : undefined;
  }

  /** The names in a folder, or none if it is missing or leads outside. */
  async list(folder: string): Promise<string[]> {
    const path = resolve(this.root, folder);
    const listing =
      this.listings.get(path) ??
      realpath(path).then(
        (real) => (isWithin(this.root, real) ? namesIn(real) : []),
        () => [],
      );
    this.listings.set(path, listing);
    return listing;
  }

  /** A list made on Windows or macOS may differ from the file's name in case, or in how its accents are stored. */
  private async realFile(path: string): Promise<string | undefined> {
    const fold = (text: string): string => text.normalize("NFC").toLowerCase();
    let found = this.root;
    for (const part of relative(this.root, path).split(sep)) {
      const names = await this.list(found);
      found = join(
        found,
        names.includes(part) ? part : (names.find((each) => fold(each) === fold(part)) ?? part),
      );
    }
    const real = await realpath(found).catch(() => undefined);
    return real !== undefined && (await stat(real)).isFile() ? real : undefined;
  }

  private outside(name: string): InputError {
    return new InputError({
      place: "",
      message: `${quote(name)} leads outside the project's folder.`,
      hint: "Copy the file into that folder, and give its path from there.",
    });
  }

  private async missing(name: string, path: string): Promise<InputError> {
    const guess = nearest(basename(path), await this.list(dirname(path)));
    return new InputError({
      place: "",
      message: `there is no file ${quote(name)}.`,
      hint:
        guess && guess !== basename(path)
          ? `Did you mean ${quote(guess)}?`
          : "Check its name, and that it is in the project's folder.",
    });
  }
}
