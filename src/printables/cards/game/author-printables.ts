import { parse } from "node:path";
import type { GameFolder, TemplateSource } from "../../../project/project.ts";
import { FORMATS, type Printable } from "../../printable.ts";
import { plainFileName } from "../file-names.ts";
import type { PressedDeck } from "./author-pages.ts";

const PDF_UNLESS_ASKED = { formats: ["pdf"], formatsOnRequest: ["png"] } as const;

const pages = (): Promise<typeof import("./author-pages.ts")> => import("./author-pages.ts");

/** An engine's printables have names such as `deck` and `sheet`, which an author's must not take. */
function ownName({ game }: GameFolder, name: string): string {
  return game.engine === undefined ? name : `own-${name}`;
}

function deckPrintables(source: GameFolder): Printable[] {
  let drawing: Promise<PressedDeck> | undefined;
  const make: Printable["make"] = async (job) => {
    const { drawGameDeck, deliverDeck } = await pages();
    return deliverDeck(await (drawing ??= drawGameDeck(source, job.warn)), job);
  };
  const title = source.game.engine === undefined ? "Deck" : "Extra cards";
  const shared = { kind: "deck", ...PDF_UNLESS_ASKED, make };
  return [
    {
      ...shared,
      name: ownName(source, "deck"),
      title,
      sized: "paper",
      description: "Every card, on sheets with cut marks and backs.",
    },
    {
      ...shared,
      name: ownName(source, "deck-service"),
      title: `${title} for a print service`,
      sized: "card",
      description: "A card to a page with ⅛ in of bleed, each followed by its back.",
    },
  ];
}

function describe({ kind, size }: TemplateSource): string {
  if (size !== undefined) return "One for each seat at the table, with cut marks.";
  return kind === "sheet"
    ? "Fill it in on screen, or print it and use a pencil."
    : "A page to keep at hand during play.";
}

/** What a game prints from its own card list and templates. */
export function authorPrintables(source: GameFolder): Printable[] {
  const printables = source.deck ? deckPrintables(source) : [];
  for (const [index, template] of source.printables.entries()) {
    const wanted = ownName(source, plainFileName(parse(template.template).name) || template.kind);
    const isTaken = ["book", "booklet", ...printables.map(({ name }) => name)].includes(wanted);
    printables.push({
      name: isTaken ? `${wanted}-${index + 1}` : wanted,
      title: template.title,
      description: describe(template),
      kind: template.kind,
      sized: "paper",
      formats: FORMATS,
      make: async (job) => (await pages()).deliverTemplate(source, template, job),
    });
  }
  return printables;
}
