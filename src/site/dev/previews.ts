import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Problem } from "../../input/input-error.ts";
import { listPrintables } from "../../printables/catalogue.ts";
import { type Made, type Paper, PAPERS, type Printable, USUAL_PLAYERS } from "../../printables/printable.ts";
import type { GameFolder } from "../../project/project.ts";
import { PAGE_EXTENSION } from "../../project/routes.ts";
import { ownFaces } from "../own-faces.ts";
import type { GamePreviews, Preview } from "../plan.ts";
import type { Drawable } from "./drawings.ts";

/** The kinds of printable that hold a game's pages, and those that hold its cards. */
const WITH_PAGES = ["book", "booklet", "pack"];
const WITH_CARDS = [...WITH_PAGES, "deck"];

type Warn = (problem: Problem) => void;

export interface Offered {
  readonly previews: GamePreviews;
  readonly cards: ReadonlyMap<string, Drawable>;
  readonly printables: ReadonlyMap<string, Drawable>;
}

interface Stamp {
  readonly path: string;
  readonly size?: number;
  readonly changed?: number;
}

function stampsOf(folder: string): Stamp[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).flatMap((name) => {
    const path = name.replaceAll("\\", "/");
    const stats = statSync(join(folder, path), { throwIfNoEntry: false });
    const scratch = /(^|\/)(\.|~\$)|~$/.test(path);
    return stats?.isFile() && !scratch ? [{ path, size: stats.size, changed: stats.mtimeMs }] : [];
  });
}

function keyOf({ name, kind }: Printable, { game, deck }: GameFolder, stamps: readonly Stamp[]): string {
  const used = stamps.filter(({ path }) => {
    if (PAGE_EXTENSION.test(path)) return WITH_PAGES.includes(kind);
    return path !== deck?.file || WITH_CARDS.includes(kind);
  });
  return createHash("sha256")
    .update(JSON.stringify([name, game, used]))
    .digest("base64url")
    .slice(0, 16);
}

function offerPrintable(
  printable: Printable,
  key: string,
  route: string,
  warn: Warn,
  offer: Map<string, Drawable>,
): Preview {
  const papers = printable.sized === "paper" ? PAPERS : [undefined];
  const make = (paper: Paper | undefined, preview: boolean): Promise<Made> =>
    printable.make({ paper, formats: printable.formats.slice(0, 1), players: USUAL_PLAYERS, preview, warn });
  offer.set(`${route}.png`, {
    key: `${key}.png`,
    draw: async () => ({ type: "image/png", content: (await make(papers[0], true)).preview ?? "" }),
  });
  const pdfs = (printable.formats[0] === "pdf" ? papers : []).map((paper) => {
    const suffix = paper ? `-${paper}.pdf` : ".pdf";
    offer.set(route + suffix, {
      key: key + suffix,
      draw: async () => ({ type: "application/pdf", content: (await make(paper, false)).pdf ?? "" }),
    });
    return { paper, route: route + suffix };
  });
  return { title: printable.title, picture: `${route}.png?${key}`, pdfs };
}

/** Lists a game's cards and printables, and draws none of them. */
export async function previewsOf(folder: GameFolder, warn: Warn): Promise<Offered> {
  const { id } = folder.game;
  const [cards, printables] = [new Map<string, Drawable>(), new Map<string, Drawable>()];
  const stamps = stampsOf(folder.folder);
  const faces = await ownFaces(folder);
  const previews: GamePreviews = {
    game: id,
    cards: faces.map((face) => {
      const route = `/faces/${id}/${face.row}.svg`;
      cards.set(route, {
        key: face.key,
        draw: async () => ({ type: "image/svg+xml", content: await face.svg() }),
      });
      return { title: face.name, picture: route, pdfs: [] };
    }),
    printables: (await listPrintables(folder)).map((printable) =>
      offerPrintable(
        printable,
        keyOf(printable, folder, stamps),
        `/print/${id}-${printable.name}`,
        warn,
        printables,
      ),
    ),
  };
  return { previews, cards, printables };
}
