import { join, parse } from "node:path";
import { path, type Art, type Picture } from "../../print/shapes.ts";
import { icon, span, type Inline } from "../../print/tree.ts";
import { parseMarkup } from "../../project/card-list/markup.ts";
import type { Artwork } from "./artwork.ts";
import { ICON_PATHS, ICON_SIZE } from "./icon-paths.ts";

export const ICON_FOLDER = "icons";

const BUILT_IN = new Map(
  Object.entries(ICON_PATHS).map(([name, data]): [string, Art] => [
    name,
    { width: ICON_SIZE, height: ICON_SIZE, shapes: [path(data, { evenOdd: true })] },
  ]),
);

function iconKey(name: string): string {
  return name.normalize("NFC").toLowerCase();
}

/** The built-in icons, and before them the pictures in the designer's `icons` folder. */
export class Icons {
  private readonly loaders = new Map<string, () => Promise<Picture>>();

  static async open(artwork: Artwork): Promise<Icons> {
    const icons = new Icons();
    for (const [name, art] of BUILT_IN) icons.loaders.set(name, async () => art);
    for (const base of new Set(["", artwork.home]))
      for (const file of await artwork.folder.list(join(base, ICON_FOLDER)))
        if (/\.(png|jpe?g|svg)$/i.test(file))
          icons.loaders.set(iconKey(parse(file).name), () => artwork.picture(`${ICON_FOLDER}/${file}`));
    return icons;
  }

  get names(): string[] {
    return [...this.loaders.keys()];
  }

  /** A cell's text with its emphasis and icons. `onUnknown` hears of each name in braces that is no icon. */
  async inline(text: string, onUnknown: (name: string) => void): Promise<Inline> {
    if (!/[*{]/.test(text)) return text;
    const pieces = parseMarkup(text, (name) => this.loaders.has(iconKey(name)) || (onUnknown(name), false));
    const content: Inline[] = [];
    for (const { kind, value, bold, italic } of pieces) {
      const load = kind === "icon" ? this.loaders.get(iconKey(value)) : undefined;
      const piece = load ? icon(await load()) : value;
      content.push(
        bold || italic
          ? span(piece, { fontWeight: bold ? 700 : undefined, italic: italic || undefined })
          : piece,
      );
    }
    return content;
  }
}
