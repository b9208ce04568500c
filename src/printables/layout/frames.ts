import type { Layout } from "../../print/layout.ts";
import type { Press } from "../../print/press.ts";
import { CARD_SIZES, type Size } from "../../print/sizes.ts";
import { bold, column, drawing, type Node, picture, row, text } from "../../print/tree.ts";
import type { Game } from "../../project/game.ts";
import { houseRuleLabels, houseRulesOf } from "../rules-in-force.ts";
import { type Kit, kitFor, type Motif, type Side } from "./kit.ts";
import { capitals, originKey } from "./prose.ts";

/** The first suits the bundled games. The rest are for long names and many house rules. */
const PAGE_TEXT_SIZES = [9.5, 9, 8.5, 8, 7.5];
const CARD_TEXT_SIZES = [8, 7.5, 7, 6.5, 6];

/** In characters. Longer credits would crowd a card, and are left to the pages. */
const ROOM_FOR_CREDIT = 40;

export interface Setting {
  readonly game: Game;
  readonly motif: Motif;
  readonly press: Press;
}

function band(kit: Kit, height: number): Node {
  return drawing((width) => kit.motif.band(width, height, kit), { height });
}

function symbols(kit: Kit, size: number): Node {
  return row(
    { gap: size * 0.28 },
    kit.motif.symbols.map((symbol) => picture(symbol, { width: size, height: size })),
  );
}

function creditLine({ credits }: Game): string {
  return credits.map((credit) => `${credit.for}: ${credit.name}.`).join(" ");
}

function pageTree(game: Game, kit: Kit, side: Side): Node {
  const labels = houseRuleLabels(game);
  const header = column(
    { gap: 5, flexShrink: 0, place: "title" },
    row(
      { gap: 16, alignItems: "flex-end" },
      column(
        { flex: 1 },
        capitals(kit, game.title, { fontSize: 9, letterSpacing: 0.16, color: kit.accent }),
        text(side.title, { ...kit.display, fontSize: 24, maxLines: 1, minFontSize: 12 }),
      ),
      column({ padding: [0, 0, 4, 0] }, symbols(kit, 17)),
    ),
    band(kit, 4),
    side.subtitle !== undefined && text(side.subtitle),
  );
  const footer = column(
    {
      fontSize: 7.5,
      color: kit.muted,
      gap: 1,
      padding: [4, 0, 0, 0],
      borderTop: { width: 0.4, color: kit.hairline },
      place: "footer",
    },
    row(
      { gap: 14 },
      text(labels.length > 0 ? [bold("House rules. "), `${labels.join("; ")}.`] : bold("No house rules."), {
        flex: 1,
      }),
      side.listsRules && text(originKey(kit), { maxLines: 1 }),
    ),
    text(`${creditLine(game)} Retold in our own words; the rulings are ours.`.trim()),
  );
  return column(
    { ...kit.body, padding: [30, 38, 28, 38], gap: 9 },
    header,
    column({ flex: 1, gap: kit.size }, side.body(kit)),
    footer,
  );
}

/** The shortest form that still names each house rule. */
export function houseRulesInBrief(game: Game): string {
  const labels = houseRulesOf(game).map(({ option }) => option.label);
  return labels.length > 0 ? `House rules: ${labels.join("; ")}` : "No house rules";
}

function cardTree(game: Game, kit: Kit, side: Side): Node {
  const credit = creditLine(game);
  return column(
    { ...kit.body, lineHeight: 1.16, padding: [10, 11, 9, 11], gap: 4 },
    column(
      { gap: 2.5, flexShrink: 0 },
      row(
        { gap: 4, alignItems: "baseline" },
        text(side.title, { ...kit.display, flex: 1, fontSize: 12.5, maxLines: 1, minFontSize: 8 }),
        side.subtitle !== undefined && capitals(kit, side.subtitle, { fontSize: 6, color: kit.accent }),
      ),
      band(kit, 2.5),
    ),
    column({ flex: 1, gap: kit.size * 0.26, justifyContent: "space-between" }, side.body(kit)),
    text(
      [
        bold(game.title),
        credit.length <= ROOM_FOR_CREDIT ? ` · ${credit} ` : " · ",
        `${houseRulesInBrief(game)}.`,
      ],
      {
        fontSize: 5.5,
        lineHeight: 1.1,
        color: kit.muted,
        place: "footer",
      },
    ),
  );
}

/** Lays out at the first text size that fits. If none does, the last layout carries the problems. */
async function fitted(
  { game, motif, press }: Setting,
  side: Side,
  size: Size,
  sizes: readonly number[],
  tree: typeof pageTree,
): Promise<Layout> {
  const [first = 0, ...smaller] = sizes;
  const layout = await press.layOut(tree(game, kitFor(game, motif, first), side), {
    ...size,
    place: `${game.title}, "${side.title}"`,
  });
  return layout.problems.length === 0 || smaller.length === 0
    ? layout
    : fitted({ game, motif, press }, side, size, smaller, tree);
}

export function layOutPage(setting: Setting, side: Side, size: Size): Promise<Layout> {
  return fitted(setting, side, size, side.sizes ?? PAGE_TEXT_SIZES, pageTree);
}

export function layOutCard(setting: Setting, side: Side): Promise<Layout> {
  return fitted(setting, side, CARD_SIZES.poker, side.sizes ?? CARD_TEXT_SIZES, cardTree);
}

/** The usual sizes, after some larger ones for a side with little on it. */
export function pageSizesFrom(...larger: number[]): number[] {
  return [...larger, ...PAGE_TEXT_SIZES];
}

export function cardSizesFrom(...larger: number[]): number[] {
  return [...larger, ...CARD_TEXT_SIZES];
}
