import { quote } from "../../../input/choices.ts";
import type { Picture } from "../../../print/shapes.ts";
import type { Inline } from "../../../print/tree.ts";
import type { Artwork } from "../artwork.ts";
import { columnPlace, type Cells } from "../cells.ts";
import { cellColor } from "./colors.ts";
import { emblemFor } from "./ornaments.ts";
import { shownLength, type CardPlan } from "./plan.ts";

/** A cell, ready to set. Its lengths are rough, and in letters. */
export interface Part {
  readonly content: Inline;
  readonly place: string;
  readonly length: number;
  readonly lineLengths: readonly number[];
}

export interface Figure extends Part {
  readonly label: string;
}

export interface FrontContent {
  readonly title?: Part;
  readonly value?: Part;
  readonly type?: Part;
  readonly texts: readonly Part[];
  readonly flavor?: Part;
  readonly figures: readonly Figure[];
  readonly image?: { readonly picture: Picture; readonly place: string };
  readonly emblem: number;
}

export function partFrom(text: string, content: Inline, place: string): Part {
  const lineLengths = text.split("\n").map(shownLength);
  return { content, place, length: lineLengths.reduce((sum, length) => sum + length), lineLengths };
}

async function partOf(cells: Cells, column: string | undefined): Promise<Part | undefined> {
  const text = cells.text(column);
  if (column === undefined || text === "") return undefined;
  return partFrom(text, await cells.content(column), columnPlace(column));
}

/** A word in the colour column that is no colour, such as a faction, joins the type line, so that it reads in grey too. */
async function typeLine(cells: Cells, plan: CardPlan): Promise<Part | undefined> {
  const [type, color] = [await partOf(cells, plan.type), cells.text(plan.color)];
  if (plan.color === undefined || color === "" || cellColor(color)) return type;
  if (/^(#|(rgb|hsl)a?\()/i.test(color)) {
    const hint = 'Use a name such as "teal", or a code such as "#1f5fae".';
    cells.warnings.push({
      place: columnPlace(plan.color),
      message: `${quote(color)} is not a colour.`,
      hint,
    });
    return type;
  }
  const kind = await partOf(cells, plan.color);
  if (!type || !kind) return kind;
  return partFrom(`${color} · ${cells.text(plan.type)}`, [kind.content, " · ", type.content], type.place);
}

export async function frontContent(cells: Cells, plan: CardPlan, artwork: Artwork): Promise<FrontContent> {
  const texts: Part[] = [];
  const figures: Figure[] = [];
  for (const column of [...plan.texts, ...plan.figures]) {
    const part = await partOf(cells, column);
    if (part && plan.texts.includes(column)) texts.push(part);
    else if (part) figures.push({ ...part, label: column.replaceAll("_", " ") });
  }
  const [file, place] = [cells.text(plan.image), columnPlace(plan.image ?? "")];
  const picture = file ? await cells.attempt(place, () => artwork.picture(file)) : undefined;
  return {
    title: await partOf(cells, plan.title),
    value: await partOf(cells, plan.value),
    type: await typeLine(cells, plan),
    texts,
    flavor: await partOf(cells, plan.flavor),
    figures,
    image: picture && { picture, place },
    emblem: emblemFor(cells.text(plan.title ?? plan.texts[0])),
  };
}
