import { realpath } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { readInputBytes, readInputText } from "../../files/read-input.ts";
import { choicesHint } from "../../input/choices.ts";
import { InputError } from "../../input/input-error.ts";
import type { OwnFont } from "../../print/press.ts";
import type { Inline, Node } from "../../print/tree.ts";
import { nameKey } from "../../project/card-list/name-key.ts";
import type { Theme } from "../../project/game.ts";
import { columnPlace, type Cells } from "./cells.ts";
import type { Design, NamedFile } from "./design.ts";
import { DesignerFolder } from "./designer-folder.ts";

/** A template whose slots are matched to a list's columns. */
export interface CardTemplate {
  readonly fonts: readonly OwnFont[];
  readonly columns: readonly string[];
  fill(cells: Cells): Promise<Node>;
}

/** On one line, so that the template's own lines keep their numbers. */
function themeStyles({ colors, fonts }: Theme): string {
  const family = (name: string): string => `"${name.replace(/["<\\\n{]/g, "")}"`;
  const variables = [
    ...Object.entries(colors).map(([name, color]) => `--${name}: ${color}`),
    `--font-display: ${family(fonts.display.family)}`,
    `--font-text: ${family(fonts.text.family)}`,
  ];
  return `<style>body { ${variables.join("; ")}; font-family: var(--font-text); color: var(--ink) }</style>`;
}

/**
 * A template kept outside the project may use the files beside it that it names itself. A name that comes from a
 * cell is only ever looked for in the project.
 */
async function loaderFor(
  path: string,
  html: string,
  { artwork }: Design,
): Promise<(name: string) => Promise<Uint8Array>> {
  const folder = await realpath(dirname(path));
  const way = artwork.folder.wayTo(folder);
  if (way !== undefined) return (name) => artwork.read(name, way);
  const beside = await DesignerFolder.open(folder);
  let ownText = html;
  return async (name) => {
    const isOwn = ownText.split(/["'()=\s/]/).includes(basename(name)) || ownText.includes(`"${name}"`);
    const found = isOwn ? await beside.locate(name).catch(() => undefined) : undefined;
    if (found === undefined) return artwork.read(name);
    const bytes = await readInputBytes(found);
    if (/\.css$/i.test(name)) ownText += new TextDecoder().decode(bytes);
    return bytes;
  };
}

function matching(slot: string, names: readonly string[]): string | undefined {
  const key = nameKey(slot);
  return names.includes(slot) ? slot : names.find((name) => key !== "" && nameKey(name) === key);
}

export async function openTemplate(
  file: NamedFile,
  columns: readonly string[],
  design: Design,
): Promise<CardTemplate> {
  const html = await readInputText(file.path);
  const { readTemplate } = await import("../../print/template/template.ts");
  const template = await readTemplate(themeStyles(design.theme) + html, {
    name: file.shownAs,
    load: await loaderFor(file.path, html, design),
    loadPicture: (bytes, name) => design.artwork.decode(bytes, name),
  });
  const { constants = {} } = design;
  const columnOf = new Map(template.slots.map((slot) => [slot, matching(slot, columns)]));
  const constantOf = (slot: string): string | undefined =>
    constants[matching(slot, Object.keys(constants)) ?? ""];
  const placeOf = (slot: string): string => {
    const line = html
      .split("\n")
      .findIndex((text) => text.replace(/\s*(\{\{|\}\})\s*/g, "$1").includes(`{{${slot}}}`));
    return line < 0 ? file.shownAs : `${file.shownAs}, line ${line + 1}`;
  };
  const unknown = template.slots.filter((slot) => (columnOf.get(slot) ?? constantOf(slot)) === undefined);
  if (unknown.length > 0)
    throw new InputError(
      unknown.map((slot) => ({
        place: placeOf(slot),
        message: `there is no ${columns.length > 0 ? "column" : "value"} for {{${slot}}}.`,
        hint: choicesHint(slot, [...columns, ...Object.keys(constants)]),
      })),
    );
  return {
    fonts: template.fonts,
    columns: [...columnOf.values()].filter((column) => column !== undefined),
    async fill(cells) {
      const contents = new Map<string, Inline>();
      for (const [slot, column] of columnOf)
        if (column !== undefined) contents.set(slot, await cells.content(column));
      const text = (slot: string): string =>
        columnOf.get(slot) === undefined ? (constantOf(slot) ?? "") : cells.text(columnOf.get(slot));
      return template.fill({
        text,
        content: (slot) => contents.get(slot) ?? text(slot),
        place(slot) {
          const column = columnOf.get(slot);
          return column === undefined ? placeOf(slot) : columnPlace(column);
        },
      });
    },
  };
}
