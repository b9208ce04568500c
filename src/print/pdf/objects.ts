import { zlibSync } from "fflate";
import type { PDFContext, PDFRef } from "pdf-lib";

export type Dictionary = NonNullable<Parameters<PDFContext["stream"]>[1]>;

const encoder = new TextEncoder();

/** Below this many bytes, setting up the compressor costs more than it saves. */
const WORTH_COMPRESSING = 400;

/** By fflate and never by the platform, whose output differs between Node and browsers. */
export function compress(content: string | Uint8Array): Uint8Array {
  return zlibSync(typeof content === "string" ? encoder.encode(content) : content, { level: 2 });
}

export function addCompressed(context: PDFContext, bytes: Uint8Array, dictionary: Dictionary = {}): PDFRef {
  return context.register(context.stream(bytes, { ...dictionary, Filter: "FlateDecode" }));
}

export function addStream(context: PDFContext, content: string, dictionary: Dictionary = {}): PDFRef {
  return content.length < WORTH_COMPRESSING
    ? context.register(context.stream(content, dictionary))
    : addCompressed(context, compress(content), dictionary);
}

export function hex4(value: number): string {
  return value.toString(16).padStart(4, "0");
}
