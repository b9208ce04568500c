import { Duplex, PDFDocument, PDFName, PDFObjectCopier, PDFRawStream, type PDFRef } from "pdf-lib";
import { decimal } from "../../print/decimal.ts";
import { addStream } from "../../print/pdf/objects.ts";
import { createDocument, type PdfDetails, saveDocument } from "../../print/pdf/write-pdf.ts";
import type { Typeset } from "./typst.ts";

/** The left and right page of each side of each sheet, from 0. Blanks go before the back cover. */
export function bookletOrder(count: number): (number | undefined)[][] {
  const padded = Math.ceil(count / 4) * 4;
  const pageAt = (position: number): number | undefined =>
    position === padded - 1 ? count - 1 : position < count - 1 ? position : undefined;
  return Array.from({ length: padded / 2 }, (_, side) => {
    const pair = [pageAt(side), pageAt(padded - 1 - side)];
    return side % 2 === 0 ? pair.reverse() : pair;
  });
}

/** Puts half-size pages two to a side, so that the sheets make a book when they are stacked and folded. */
export async function imposeBooklet(pdf: Uint8Array, details: PdfDetails): Promise<Typeset> {
  const source = await PDFDocument.load(pdf, { updateMetadata: false, parseSpeed: Infinity });
  const booklet = await createDocument(details);
  booklet.catalog.getOrCreateViewerPreferences().setDuplex(Duplex.DuplexFlipShortEdge);
  const { context } = booklet;
  const copier = PDFObjectCopier.for(source.context, context);
  const { width, height } = source.getPage(0).getSize();
  // A page's content becomes a form as it stands. pdf-lib's embedPage would unpack and pack it again.
  const forms = source.getPages().map(({ node }): PDFRef => {
    const [content, resources] = [node.Contents(), node.Resources()];
    if (!(content instanceof PDFRawStream) || !resources)
      throw new Error("Typst wrote a page of an unexpected kind.");
    const dictionary = {
      Subtype: "Form",
      BBox: [0, 0, width, height],
      Filter: content.dict.get(PDFName.of("Filter")),
      Resources: copier.copy(resources),
    };
    return context.register(context.stream(content.contents, dictionary));
  });
  const sides = bookletOrder(forms.length);
  for (const side of sides) {
    const shown = side.flatMap((page, half) =>
      page === undefined ? [] : [{ name: `Half${half}`, form: forms[page], x: half * width }],
    );
    const { node } = booklet.addPage([2 * width, height]);
    node.set(
      PDFName.of("Resources"),
      context.obj({ XObject: Object.fromEntries(shown.map(({ name, form }) => [name, form])) }),
    );
    node.set(
      PDFName.of("Contents"),
      addStream(context, shown.map(({ name, x }) => `q 1 0 0 1 ${decimal(x)} 0 cm /${name} Do Q`).join("\n")),
    );
  }
  return { pdf: await saveDocument(booklet), pages: sides.length };
}
