import type { CardList } from "../../project/card-list/card-list.ts";
import { cardNames, columnRoles, nameColumn } from "../../project/card-list/roles.ts";
import type { OwnCard, OwnDeck } from "../context.ts";

export function ownDeck(list: CardList, gameId: string, file: string): OwnDeck {
  const names = cardNames(list);
  const { image, back, template, color, flavor } = columnRoles(list);
  const naming = nameColumn(list) ?? "Card";
  const unlisted = [naming, list.countColumn, image, back, template, color, flavor];
  const cards = list.cards.map(({ row, copies, fields, styled }, index): OwnCard => {
    const name = names[index] ?? "";
    return { view: { face: `${gameId}/${row}`, own: true, name, short: name }, copies, fields, styled };
  });
  return {
    file,
    columns: list.columns,
    listed: [naming, ...list.columns.filter((column) => !unlisted.includes(column))],
    cards,
  };
}
