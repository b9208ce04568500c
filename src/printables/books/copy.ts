import { dirname } from "node:path";
import { chartRows } from "../../document/charts/chart.ts";
import { layoutChart } from "../../document/charts/layout.ts";
import { chartSvg, paperPalette } from "../../document/charts/svg.ts";
import { mix } from "../../document/mix-colors.ts";
import { plainText } from "../../document/text.ts";
import type { Block, CardGroup, Cell, Chapter, Inline } from "../../document/tree.ts";
import { resolveLink } from "../../project/links.ts";
import type { GameFolder, Page } from "../../project/project.ts";
import { CARD_COLORS } from "../art/palette.ts";
import { inTurn } from "../in-turn.ts";
import { fullWidth, type PageFormat } from "./formats.ts";
import type { Pictures } from "./pictures.ts";
import { planTable } from "./table-plan.ts";

export interface BookChapter extends Chapter {
  readonly page: Page;
}

/** What the template reads: the neutral tree, with links, pictures and table widths worked out. */
export type Copy = Readonly<Record<string, unknown>>;

/** How much narrower a box's inside is than its outside, in points. */
const BOX_PADDING = 24;

function headingsOf({ blocks }: Chapter): Extract<Block, { kind: "heading" }>[] {
  return blocks.filter((block) => block.kind === "heading");
}

/** Prepares one chapter for one page format. */
export class Copyist {
  readonly #source: GameFolder;
  readonly #chapters: readonly BookChapter[];
  readonly #chapter: BookChapter;
  readonly #pictures: Pictures;
  readonly #format: PageFormat;
  /** The depths of the headings that are open. Tagged PDF may not skip a level. */
  readonly #depths: number[] = [];

  constructor(
    source: GameFolder,
    chapters: readonly BookChapter[],
    chapter: BookChapter,
    pictures: Pictures,
    format: PageFormat,
  ) {
    this.#source = source;
    this.#chapters = chapters;
    this.#chapter = chapter;
    this.#pictures = pictures;
    this.#format = format;
  }

  async copy(): Promise<Copy> {
    const { title, description, page, blocks } = this.#chapter;
    const anchor = this.#anchor(this.#chapter, "");
    // The first page is usually titled as the game is, which the cover has just said.
    const named = title === this.#source.game.title ? page.label : title;
    // Numbered as on the site, where the first page has no number.
    const number =
      this.#source.pages.filter(({ slug }) => slug !== "").findIndex(({ slug }) => slug === page.slug) + 1;
    return {
      anchor,
      number,
      title: named,
      description,
      part: page.part ?? "",
      language: page.language,
      blocks: await this.#blocks(blocks, 0),
    };
  }

  #anchor(chapter: BookChapter, id: string): string {
    const heading = id ? headingsOf(chapter).findIndex((block) => block.id === id) : -1;
    return `c${this.#chapters.indexOf(chapter)}${heading < 0 ? "" : `-${heading}`}`;
  }

  /** A link to a part of the site that is not in the book is left as plain words. */
  #target(url: string): Copy {
    const source = this.#source;
    const target = resolveLink(url, this.#chapter.page, {
      contentFolder: dirname(source.folder),
      games: [source],
    });
    if (!target) return { url: url.startsWith("//") ? `https:${url}` : url };
    const chapter = this.#chapters.find(({ page }) => page.slug === target.page?.slug);
    return chapter ? { anchor: this.#anchor(chapter, target.hash) } : {};
  }

  #inlines(inlines: readonly Inline[]): Promise<Copy[]> {
    return inTurn(inlines, async (inline): Promise<Copy> => {
      if (inline.kind === "image")
        return {
          kind: "image",
          alt: inline.alt || inline.url,
          ...(await this.#pictures.image(inline.url, this.#chapter.page)),
        };
      if (inline.kind === "card") {
        const { short, tint } = inline.card;
        const { ink } = this.#source.game.theme.colors;
        return {
          kind: "card",
          text: short,
          color: tint ? mix(CARD_COLORS[tint], ink, tint === "yellow" ? 0.42 : 0.15) : ink,
        };
      }
      if (!("children" in inline)) return inline;
      const children = await this.#inlines(inline.children);
      if (inline.kind !== "link") return { kind: inline.kind, children };
      const words = plainText(inline.children);
      return {
        kind: "link",
        children,
        spelledOut: inline.url.includes(words) && words.includes("."),
        ...this.#target(inline.url),
      };
    });
  }

  #groups(groups: readonly CardGroup[]): Promise<Copy[]> {
    return inTurn(groups, async ({ label, cards }) => ({
      label,
      cards: await inTurn(cards, async (card) => ({
        name: card.name,
        own: card.own ?? false,
        caption: card.caption ?? "",
        ...(await this.#pictures.face(card)),
      })),
    }));
  }

  #cells(cells: readonly Cell[]): Promise<Copy[]> {
    return inTurn(cells, async ({ content, shade }) => ({
      content: await this.#inlines(content),
      shade: shade ?? 0,
    }));
  }

  #blocks(blocks: readonly Block[], nesting: number): Promise<Copy[]> {
    return inTurn(blocks, (block) => this.#block(block, nesting));
  }

  async #block(block: Block, nesting: number): Promise<Copy> {
    const { hang, fontSize } = this.#format;
    const measure = fullWidth(this.#format) - hang - nesting * BOX_PADDING;
    const widest = nesting > 0 ? measure : measure + hang;
    switch (block.kind) {
      case "paragraph":
        return { kind: "paragraph", children: await this.#inlines(block.children) };
      case "heading": {
        const children = await this.#inlines(block.children);
        if (nesting > 0 || plainText(block.children).trim() === "")
          return { kind: "paragraph", children: [{ kind: "strong", children }] };
        while ((this.#depths.at(-1) ?? 0) >= block.depth) this.#depths.pop();
        const level = this.#depths.push(block.depth) + 1;
        const anchor = `${this.#anchor(this.#chapter, "")}-${headingsOf(this.#chapter).indexOf(block)}`;
        return { kind: "heading", level, anchor, text: plainText(block.children) };
      }
      case "list":
        return { ...block, items: await inTurn(block.items, (item) => this.#blocks(item, nesting + 1)) };
      case "quote":
      case "callout":
        return { ...block, children: await this.#blocks(block.children, nesting + 1) };
      case "table": {
        const rows = await inTurn(block.rows, (row) => this.#cells(row));
        return {
          ...block,
          head: await this.#cells(block.head),
          rows,
          parts: planTable(block, measure, widest, fontSize * 0.9),
        };
      }
      case "chart": {
        const drawing = layoutChart(block.chart, { width: widest, fontSize: fontSize * 0.8 });
        const palette = paperPalette(this.#source.game.theme);
        return {
          kind: "chart",
          title: block.chart.title,
          note: block.note,
          alt: chartRows(block.chart)
            .map((row) => row.join(", "))
            .join("; "),
          ...this.#pictures.svg(chartSvg({ ...drawing, labels: [] }, palette), drawing),
          width: drawing.width,
          labels: drawing.labels.map((label) => ({ ...label, paint: palette(label.paint) })),
        };
      }
      case "cards":
        return { kind: "cards", groups: await this.#groups(block.groups) };
      case "example": {
        const { worked } = block;
        const steps = worked.steps.map((step) => ({ ...step, card: undefined }));
        return {
          ...block,
          children: await this.#blocks(block.children, nesting + 1),
          worked: { ...worked, steps, groups: await this.#groups(worked.groups) },
        };
      }
      case "listing":
      case "divider":
        return block;
    }
  }
}
