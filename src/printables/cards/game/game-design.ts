import { join } from "node:path";
import { readInputBytes } from "../../../files/read-input.ts";
import { at, isInputError } from "../../../input/input-error.ts";
import { parseCardSize, type Size } from "../../../print/sizes.ts";
import type { DeckSource, GameFolder } from "../../../project/project.ts";
import { readOwnFonts } from "../../own-fonts.ts";
import { Artwork } from "../artwork.ts";
import { BLEED } from "../deck.ts";
import { backKind, type BackChoice, type Design, type NamedFile } from "../design.ts";
import { DesignerFolder } from "../designer-folder.ts";

function settingPlace({ shownAs }: GameFolder, field: string): string {
  return `${join(shownAs, "game.yaml")}, field "${field}"`;
}

export function sizeIn(source: GameFolder, field: string, size = "poker"): Size {
  return at(settingPlace(source, field), () => parseCardSize(size));
}

export async function fileIn(source: GameFolder, field: string, name: string): Promise<NamedFile> {
  const folder = await DesignerFolder.open(source.folder);
  const path = await folder.locate(name).catch((error: unknown) => {
    throw isInputError(error) ? error.within(settingPlace(source, field)) : error;
  });
  return { path, shownAs: join(source.shownAs, name) };
}

/** What all that is printed from a game's own files shares: its theme, fonts, art and names. */
export async function gameDesign(source: GameFolder, size: Size, home = ""): Promise<Design> {
  const { game } = source;
  const folder = await DesignerFolder.open(source.folder);
  const fonts = await readOwnFonts([...Object.values(game.theme.fonts), ...source.fonts], (name) =>
    readInputBytes(join(source.folder, name)),
  );
  const constants = { ...game.labels, game: game.title, tagline: game.tagline };
  return { artwork: new Artwork(folder, home), size, bleed: BLEED, theme: game.theme, fonts, constants };
}

async function backOf(source: GameFolder, back: string | undefined): Promise<BackChoice> {
  const kind = back === undefined ? "text" : backKind(back);
  if (kind === "text" || back === undefined) return { kind: "text", text: back ?? source.game.title };
  return { kind, file: await fileIn(source, "deck.back", back) };
}

export async function deckDesign(
  source: GameFolder,
  { file, size, template, back }: DeckSource,
): Promise<Design> {
  return {
    ...(await gameDesign(source, sizeIn(source, "deck.size", size), join(file, ".."))),
    template: template === undefined ? undefined : await fileIn(source, "deck.template", template),
    back: await backOf(source, back),
  };
}
