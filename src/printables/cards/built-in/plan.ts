import type { Card, CardList } from "../../../project/card-list/card-list.ts";
import { nameKey } from "../../../project/card-list/name-key.ts";
import { columnRoles, nameColumn, roleOf } from "../../../project/card-list/roles.ts";
import { PICTURE_FILE } from "../design.ts";
import { cellColor, KIND_COLORS } from "./colors.ts";

/** Which columns go where on the built-in card. */
export interface CardPlan {
  readonly title?: string;
  readonly value?: string;
  readonly type?: string;
  /** Each is a paragraph. */
  readonly texts: readonly string[];
  readonly flavor?: string;
  readonly image?: string;
  readonly color?: string;
  readonly figures: readonly string[];
  /** Where the colour column names no colour, each word in it (or else each type) gets one. */
  readonly kindColors: ReadonlyMap<string, string>;
}

const LONGEST_FIGURE = 18;
const LONGEST_CORNER = 8;
const LONGEST_TYPE = 70;
const MOST_FIGURES = 8;
const PRIVATE_NAMES = /^(design(er)?|dev|balance|playtest|art)?(notes?|comments?|todo|remarks?)$/;

/** An icon or an East Asian character takes about the room of two letters. */
export function shownLength(cell: string): number {
  return cell.replace(/\{[^{}]+\}|[\u2E80-\uD7AF\uFF01-\uFF60]/g, "mm").replaceAll("**", "").length;
}

function kindOf({ fields }: Card, { color, type }: Pick<CardPlan, "color" | "type">): string {
  const cell = fields[color ?? type ?? ""] ?? "";
  const kind = color === undefined ? (cell.split(/\s[-–—]\s|[—,:/(]/)[0] ?? "") : cell;
  // A kind may be a symbol alone, such as ♠.
  return nameKey(kind) || kind.replace(/\P{S}/gu, "");
}

export function colorOfCard(card: Card, plan: CardPlan): string | undefined {
  const cell = plan.color === undefined ? "" : (card.fields[plan.color] ?? "");
  return (cell ? cellColor(cell) : undefined) ?? plan.kindColors.get(kindOf(card, plan));
}

/** A card shows only the figures that it has, so a deck can have more such columns than any one card has room for. */
function figuresThatFit(cards: readonly Card[], columns: readonly string[]): string[] {
  const counts = new Map<Card, number>();
  return columns.filter((column) => {
    const users = cards.filter(({ fields }) => fields[column]);
    if (users.some((card) => counts.get(card) === MOST_FIGURES)) return false;
    for (const card of users) counts.set(card, (counts.get(card) ?? 0) + 1);
    return true;
  });
}

export function planCard(list: CardList): CardPlan {
  const roles = columnRoles(list);
  const cellsOf = (column: string): string[] =>
    list.cards.map(({ fields }) => fields[column] ?? "").filter(Boolean);
  const isWithin = (column: string, length: number): boolean =>
    cellsOf(column).every((cell) => shownLength(cell) <= length);
  const holdsFiles = (column: string): boolean => cellsOf(column).some((cell) => PICTURE_FILE.test(cell));
  const free = new Set(list.columns.filter((column) => cellsOf(column).length > 0));
  for (const column of [list.countColumn, roles.back, roles.template]) free.delete(column ?? "");
  const take = (
    column: string | undefined,
    suits: (column: string) => boolean = () => true,
  ): string | undefined =>
    column !== undefined && free.has(column) && suits(column) && free.delete(column) ? column : undefined;
  const takeAll = (suits: (column: string) => boolean): string[] =>
    [...free].filter((column) => take(column, suits));

  // An art column of whole phrases is a brief for the artist.
  const namesFiles = (column: string): boolean =>
    holdsFiles(column) || cellsOf(column).every((cell) => !cell.includes(" "));
  const image =
    take(roles.image, namesFiles) ??
    take([...free].find((column) => roleOf(column) === "image" && holdsFiles(column)));
  const title = take(nameColumn(list), (column) => roles.title !== undefined || !holdsFiles(column));
  const value = take(roles.value, (column) => isWithin(column, LONGEST_CORNER));
  const type = take(roles.type, (column) => isWithin(column, LONGEST_TYPE));
  const [flavor, color] = [take(roles.flavor), take(roles.color)];
  takeAll(
    (column) => holdsFiles(column) || roleOf(column) === "image" || PRIVATE_NAMES.test(nameKey(column)),
  );
  const texts = takeAll((column) => roleOf(column) === "text");
  const firstLong =
    texts.length === 0 ? take([...free].find((column) => !isWithin(column, LONGEST_FIGURE))) : undefined;
  const figures = figuresThatFit(
    list.cards,
    takeAll((column) => isWithin(column, LONGEST_FIGURE)),
  );

  const uncolored = list.cards.filter(({ fields }) => color === undefined || !cellColor(fields[color] ?? ""));
  const kinds = [...new Set(uncolored.map((card) => kindOf(card, { color, type })))].filter(Boolean);
  const namedColors = new Set(color === undefined ? [] : cellsOf(color).map(cellColor));
  const spare = KIND_COLORS.filter((hex) => !namedColors.has(hex));
  const isColoredByKind = kinds.length <= spare.length && (color !== undefined || kinds.length > 1);
  const kindColors = new Map(isColoredByKind ? kinds.map((kind, index) => [kind, spare[index] ?? ""]) : []);
  return {
    title,
    value,
    type,
    texts: firstLong ? [firstLong] : texts,
    flavor,
    image,
    color,
    figures,
    kindColors,
  };
}

export function plannedColumns({
  title,
  value,
  type,
  texts,
  flavor,
  image,
  color,
  figures,
}: CardPlan): string[] {
  return [title, value, type, ...texts, flavor, image, color, ...figures].filter(
    (column) => column !== undefined,
  );
}
