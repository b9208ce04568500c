import type { Game } from "../project/game.ts";
import type { BookLook } from "./books/look.ts";
import type { DeckDesign } from "./deck-design.ts";
import type { Design } from "./design.ts";

interface EnginePaper {
  handouts(): Promise<{ design: Design }>;
  decks(): Promise<{ decks: readonly DeckDesign[] }>;
  book(): Promise<{ look: BookLook }>;
}

const ENGINES: Readonly<Record<string, EnginePaper>> = {
  ode: {
    handouts: () => import("./ode/design.ts"),
    decks: () => import("./ode/decks.ts"),
    book: () => import("./ode/book-look.ts"),
  },
  colors: {
    handouts: () => import("./colors/design.ts"),
    decks: () => import("./colors/decks.ts"),
    book: () => import("./colors/book-look.ts"),
  },
};

export function paperOfEngine({ engine = "", title }: Game): EnginePaper {
  const found = ENGINES[engine];
  if (!found) throw new RangeError(`${title} has no engine with printables.`);
  return found;
}
