import type { GameFolder } from "../project/project.ts";
import type { DeckDesign } from "./deck-design.ts";
import { paperOfEngine } from "./engines.ts";
import { listHandouts } from "./handout-list.ts";
import { FORMATS, type Made, type Paper, type Printable, type PrintJob } from "./printable.ts";
import type { Workshop } from "./workshop.ts";

type Maker = (workshop: Workshop, job: PrintJob & { readonly paper: Paper }, title: string) => Promise<Made>;
type Entry = readonly [details: Omit<Printable, "make">, make: Maker];

const PDF_UNLESS_ASKED = { formats: ["pdf"], formatsOnRequest: ["png"] } as const;

const PACK: Entry = [
  {
    name: "pack",
    kind: "pack",
    title: "Game-night pack",
    description: "The summary, rulings, cards, sheets, ready-made characters and an adventure in one file.",
    sized: "paper",
    formats: ["pdf"],
  },
  (workshop, job, title) => workshop.pack(title, job),
];

const CHARACTERS: Entry = [
  {
    name: "characters",
    kind: "sheet",
    title: "Ready-made characters",
    description: "Character sheets that are filled in and ready to play.",
    sized: "paper",
    ...PDF_UNLESS_ASKED,
  },
  async (workshop, job, title) => workshop.deliver(title, await workshop.handouts.readyMade(job.paper), job),
];

function deckEntries(deck: DeckDesign): Entry[] {
  const shared = { kind: "deck", ...PDF_UNLESS_ASKED };
  const cards = `${deck.cards.length} cards that say what they do`;
  return [
    [
      {
        ...shared,
        name: deck.name,
        title: deck.title,
        sized: "paper",
        description: `${cards}, on sheets with cut marks and backs.`,
      },
      async (workshop, job, title) =>
        workshop.deliver(title, await workshop.deck(deck).homeSheets(job.paper), job),
    ],
    [
      {
        ...shared,
        name: `${deck.name}-service`,
        title: `${deck.title} for a print service`,
        sized: "card",
        description: `${cards}, one to a page with ⅛ in of bleed. The last page is the back.`,
      },
      async (workshop, job, title) => workshop.deliver(title, await workshop.deck(deck).servicePages(), job),
    ],
  ];
}

/** Everything that a game gets from its engine. */
export async function enginePrintables(source: GameFolder): Promise<Printable[]> {
  const { game } = source;
  if (game.engine === undefined) return [];
  const handouts = listHandouts(game).map((handout): Entry => [
    { ...handout, sized: "paper", formats: FORMATS },
    async (workshop, job, title) =>
      workshop.deliver(title, await workshop.handouts.pages(handout.name, job.paper), job),
  ]);
  const { decks } = await paperOfEngine(game).decks();
  let opening: Promise<Workshop> | undefined;
  return [PACK, ...handouts, CHARACTERS, ...decks.flatMap(deckEntries)].map(([details, make]) => ({
    ...details,
    async make(job) {
      opening ??= import("./workshop.ts").then(({ Workshop }) => Workshop.open(source));
      return make(await opening, { ...job, paper: job.paper ?? "letter" }, details.title);
    },
  }));
}
