import type { GameFolder } from "../../project/project.ts";
import type { Made, Printable, PrintJob } from "../printable.ts";
import { fullPage, halfPage } from "./formats.ts";
import type { Edition, Typesetter } from "./typesetter.ts";

const PREVIEW_WIDTH = 480;

const KINDS = {
  book: {
    title: "Rulebook",
    description: "The whole of the rules as a book, with contents, worked examples and cross-references.",
  },
  booklet: {
    title: "Rulebook as a booklet",
    description: "Half size. Print on both sides, flipping on the short edge, then fold and staple.",
  },
} as const;

type Kind = keyof typeof KINDS;

const typesetters = new WeakMap<GameFolder, Promise<Typesetter>>();

export function typesetterOf(source: GameFolder): Promise<Typesetter> {
  const typesetter =
    typesetters.get(source) ?? import("./typesetter.ts").then(({ Typesetter }) => Typesetter.open(source));
  typesetters.set(source, typesetter);
  return typesetter;
}

/** A translation's book has the original of each page that is not translated. */
function editionsOf({ game, pages, translations }: GameFolder): Edition[] {
  const wanted = pages.filter((page) => page.inBook);
  if (wanted.length === 0) return [];
  return [
    { language: game.language, pages: wanted },
    ...translations.map(({ language, pages: translated }) => ({
      language,
      pages: wanted.map((page) => translated.find(({ slug }) => slug === page.slug) ?? page),
    })),
  ];
}

async function make(
  source: GameFolder,
  edition: Edition,
  kind: Kind,
  { paper = "letter", preview }: PrintJob,
): Promise<Made> {
  const typesetter = await typesetterOf(source);
  const format = kind === "book" ? fullPage(paper) : halfPage(paper);
  let made = await typesetter.typeset(edition, format, kind);
  if (kind === "booklet") {
    const { imposeBooklet } = await import("./booklet.ts");
    made = await imposeBooklet(made.pdf, { title: source.game.title, language: edition.language });
  }
  if (!preview) return made;
  const { default: sharp } = await import("sharp");
  const cover = Buffer.from(await typesetter.coverSvg(edition, format));
  return {
    ...made,
    preview: await sharp(cover).resize(PREVIEW_WIDTH).flatten({ background: "#ffffff" }).png().toBuffer(),
  };
}

function languageName(tag: string): string {
  return new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
}

export function books(source: GameFolder): Printable[] {
  return editionsOf(source).flatMap((edition, index) =>
    (["book", "booklet"] as const).map((kind) => ({
      name: index === 0 ? kind : `${kind}-${edition.language.toLowerCase()}`,
      kind,
      title: index === 0 ? KINDS[kind].title : `${KINDS[kind].title} (${languageName(edition.language)})`,
      description: KINDS[kind].description,
      sized: "paper",
      formats: ["pdf"],
      make: (job) => make(source, edition, kind, job),
    })),
  );
}
