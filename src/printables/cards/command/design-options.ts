import { realpath } from "node:fs/promises";
import { dirname, parse } from "node:path";
import { withFileFaults } from "../../../files/file-fault.ts";
import { readInputBytes } from "../../../files/read-input.ts";
import { InputError } from "../../../input/input-error.ts";
import type { OwnFont } from "../../../print/press.ts";
import type { Theme } from "../../../project/game.ts";
import { Artwork } from "../artwork.ts";
import { backKind, type BackChoice, type Design } from "../design.ts";
import { DesignerFolder } from "../designer-folder.ts";
import type { Job } from "./job.ts";
import type { CardsOptions } from "./options.ts";

const COLORS: Theme["colors"] = { accent: "#1f3a5f", secondary: "#d9a83c", ink: "#1d1a17", paper: "#fdfaf2" };
const STYLE_SUFFIX = /[-_ ]*(\d00)?(regular|bold)?[-_ ]*(italic|oblique)?$/i;

/** Files such as Lora-Regular.ttf and Lora-BoldItalic.ttf are taken as one family. */
async function readFont(path: string): Promise<OwnFont> {
  const { name } = parse(path);
  const style = STYLE_SUFFIX.exec(name)?.[0] ?? "";
  return {
    family: name.slice(0, name.length - style.length) || name,
    weight: /bold/i.test(style) ? 700 : 400,
    italic: /italic|oblique/i.test(style),
    bytes: await readInputBytes(path),
    name: path,
  };
}

function backChoice(back: string): BackChoice {
  const kind = backKind(back);
  return kind === "text" ? { kind, text: back } : { kind, file: { path: back, shownAs: back } };
}

async function artworkFor(file: string, root: string = dirname(file)): Promise<Artwork> {
  const folder = await withFileFaults(root, () => DesignerFolder.open(root));
  const home = folder.wayTo(await realpath(dirname(file)));
  if (home !== undefined) return new Artwork(folder, home);
  throw new InputError({
    place: "--root",
    message: `${file} is not inside ${root}.`,
    hint: "Name a folder that holds both the list and its art.",
  });
}

export async function designFromOptions(
  file: string,
  { size, bleed }: Job,
  options: CardsOptions,
): Promise<Design> {
  const textFonts = await Promise.all((options.font ?? []).map(readFont));
  const titleFont = options.titleFont === undefined ? undefined : await readFont(options.titleFont);
  const [textFont] = textFonts;
  const fonts = {
    display: { family: (titleFont ?? textFont)?.family ?? "Playfair Display" },
    text: { family: textFont?.family ?? "Source Serif 4" },
  };
  return {
    artwork: await artworkFor(file, options.root),
    size,
    bleed,
    theme: { colors: COLORS, fonts },
    fonts: titleFont ? [...textFonts, titleFont] : textFonts,
    template:
      options.template === undefined ? undefined : { path: options.template, shownAs: options.template },
    back: options.back === undefined ? undefined : backChoice(options.back),
    lowInk: options.lowInk,
  };
}
