import { zlibSync } from "fflate";
import type { PDFContext, PDFRef } from "pdf-lib";

export type Dictionary = NonNullable<Parameters<PDFContext["stream"]>[1]>;

const encoder = new TextEncoder();

/** Compressed by fflate and never by the platform, whose output differs between Node and browsers. */
export function addStream(
  context: PDFContext,
  content: string | Uint8Array,
  dictionary: Dictionary = {},
): PDFRef {
  const bytes = zlibSync(typeof content === "string" ? encoder.encode(content) : content, { level: 4 });
  return context.register(context.stream(bytes, { ...dictionary, Filter: "FlateDecode" }));
}

export function hex4(value: number): string {
  return value.toString(16).padStart(4, "0");
}
