import { PDFHexString, PDFName, type PDFDocument, type PDFRef } from "pdf-lib";

export interface Bookmark {
  readonly title: string;
  readonly page: PDFRef;
}

export function addBookmarks({ context, catalog }: PDFDocument, bookmarks: readonly Bookmark[]): void {
  if (bookmarks.length === 0) return;
  const root = context.nextRef();
  const entries = bookmarks.map((bookmark) => ({ ...bookmark, ref: context.nextRef() }));
  entries.forEach(({ title, page, ref }, index) => {
    const neighbours = { Prev: entries[index - 1]?.ref, Next: entries[index + 1]?.ref };
    context.assign(
      ref,
      context.obj({ Title: PDFHexString.fromText(title), Parent: root, Dest: [page, "Fit"], ...neighbours }),
    );
  });
  context.assign(
    root,
    context.obj({
      Type: "Outlines",
      First: entries[0]?.ref,
      Last: entries.at(-1)?.ref,
      Count: entries.length,
    }),
  );
  catalog.set(PDFName.of("Outlines"), root);
}
