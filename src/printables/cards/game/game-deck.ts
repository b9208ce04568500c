import { join } from "node:path";
import type { CardList } from "../../../project/card-list/card-list.ts";
import { loadCardList } from "../../../project/card-list/load.ts";
import { cardNames } from "../../../project/card-list/roles.ts";
import type { GameFolder } from "../../../project/project.ts";
import type { Studio } from "../studio.ts";
import { faceKeys } from "./face-keys.ts";

export interface GameFace {
  readonly row: number;
  readonly name: string;
  /** Changes whenever the face would, and stays the same when the card only moves to another row. */
  readonly key: string;
  /** A whole SVG file at trim size, with its letters as paths. Throws `InputError` if the card cannot be printed. */
  svg(): Promise<string>;
}

export interface GameDeck {
  readonly list: CardList;
  readonly faces: readonly GameFace[];
  studio(): Promise<Studio>;
}

const CORNER_RADIUS = 9;

/** A game's own deck. No font or picture is loaded until a face is asked for. */
export async function openGameDeck(source: GameFolder): Promise<GameDeck> {
  const { deck, folder, shownAs } = source;
  if (!deck) throw new Error(`${shownAs} has no card list.`);
  const list = await loadCardList(join(folder, deck.file), deck, join(shownAs, deck.file));
  const [names, keys] = [cardNames(list), await faceKeys(source, list)];
  let opening: Promise<Studio> | undefined;
  const open = async (): Promise<Studio> => {
    const [{ Studio }, { deckDesign }] = await Promise.all([
      import("../studio.ts"),
      import("./game-design.ts"),
    ]);
    return Studio.open(list, await deckDesign(source, deck));
  };
  const studio = (): Promise<Studio> => (opening ??= open());
  const faces = list.cards.map((card, index): GameFace => {
    const [name = "", key = ""] = [names[index], keys[index]];
    async function svg(): Promise<string> {
      const { toSvg } = await import("../../../print/svg.ts");
      const { layout } = await (await studio()).front(card);
      return toSvg(layout, { title: name, radius: CORNER_RADIUS });
    }
    return { row: card.row, name, key, svg };
  });
  return { list, faces, studio };
}
