// pdf-lib's one-file build. Its main entry is some 150 CommonJS files, which take Node five times as long to load.
// Import values from here and nowhere else: the names and references of two copies do not mix.
import type * as Library from "pdf-lib";
// @ts-expect-error The build has no declarations of its own.
import * as build from "pdf-lib/dist/pdf-lib.esm.min.js";

export const {
  Duplex,
  JpegEmbedder,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFObjectCopier,
  PDFRawStream,
  PDFString,
  PngEmbedder,
  PrintScaling,
} = build as typeof Library;
export type PDFDocument = Library.PDFDocument;
