import { PDFDocument, PDFName, PrintScaling } from "pdf-lib";
import type { AssetLoader } from "../assets.ts";
import { decimal, matrixDecimals } from "../decimal.ts";
import type { FontLibrary } from "../fonts/font-library.ts";
import type { Layout } from "../layout.ts";
import { countUses } from "../marks.ts";
import type { Matrix } from "../matrix.ts";
import { addBookmarks, type Bookmark } from "./bookmarks.ts";
import { ContentWriter } from "./content.ts";
import { findFields, Form } from "./form.ts";
import { addStream } from "./objects.ts";
import { Resources } from "./resources.ts";

export interface PdfPage {
  readonly layout: Layout;
  readonly bookmark?: string;
}

export interface PdfDetails {
  readonly title: string;
  readonly author?: string;
  readonly language?: string;
}

/** A document with no date or random id in it, so that the same input gives the same bytes. */
export async function createDocument({ title, author, language }: PdfDetails): Promise<PDFDocument> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(title, { showInWindowTitleBar: true });
  document.setProducer("deckpress");
  if (author) document.setAuthor(author);
  if (language) document.setLanguage(language);
  document.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  return document;
}

export function saveDocument(document: PDFDocument): Promise<Uint8Array> {
  return document.save({ updateFieldAppearances: false, objectsPerTick: Infinity });
}

export async function writePdf(
  pages: readonly PdfPage[],
  details: PdfDetails,
  fonts: FontLibrary,
  load: AssetLoader,
): Promise<Uint8Array> {
  const document = await createDocument(details);
  const { context } = document;
  const resources = new Resources(context);
  const uses = countUses(pages.map(({ layout }) => layout.marks));
  const form = new Form(document);
  const bookmarks: Bookmark[] = [];

  for (const { layout, bookmark } of pages) {
    const { bleed, marks } = layout;
    const rounded = (length: number): number => Number(decimal(length));
    const [width, height] = [rounded(layout.width + 2 * bleed), rounded(layout.height + 2 * bleed)];
    const page = document.addPage([width, height]);
    if (bleed > 0) {
      page.setBleedBox(0, 0, width, height);
      page.node.set(
        PDFName.of("TrimBox"),
        context.obj([bleed, bleed, width - bleed, height - bleed].map(rounded)),
      );
    }
    const downwards: Matrix = [1, 0, 0, -1, bleed, height - bleed];
    const writer = new ContentWriter(resources, uses);
    const content = `q ${matrixDecimals(downwards)} cm\n${writer.write([{ kind: "group", marks }])}Q`;
    page.node.set(PDFName.of("Contents"), addStream(context, content));
    page.node.set(PDFName.of("Resources"), context.obj(writer.resourceDictionary));
    for (const field of findFields(marks, downwards)) form.add(page, field, writer);
    if (bookmark !== undefined) bookmarks.push({ title: bookmark, page: page.ref });
  }

  addBookmarks(document, bookmarks);
  await form.finish(fonts, load);
  await resources.embedAll(load);
  return saveDocument(document);
}
