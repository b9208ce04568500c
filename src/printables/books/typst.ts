import { join } from "node:path";
import { type CompileDocArgs, NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";
import { packageRoot } from "../../files/package-root.ts";
import { InputError } from "../../input/input-error.ts";

const TEMPLATE_FOLDER = join(packageRoot, "src/printables/books/template");

export interface Typeset {
  readonly pdf: Uint8Array;
  readonly pages: number;
}

function pageCount(pdf: Buffer): number {
  const start = pdf.indexOf("/Type /Pages");
  const [, count] = /\/Count (\d+)/.exec(pdf.toString("latin1", start, start + 100)) ?? [];
  if (start < 0 || !count) throw new Error("Typst wrote a PDF of an unexpected kind.");
  return Number(count);
}

/** Typst with the fixed template. A game's words reach it only as JSON, so they are never run as code. */
export class Typst {
  readonly #compiler: NodeCompiler;
  readonly #place: string;
  readonly #mapped = new Set<string>();

  constructor(fonts: Buffer[], place: string) {
    this.#compiler = NodeCompiler.create({ workspace: TEMPLATE_FOLDER, fontArgs: [{ fontBlobs: fonts }] });
    this.#place = place;
  }

  /** A tagged PDF conforms to PDF/UA-1. */
  pdf(data: object, files: ReadonlyMap<string, Uint8Array>, tagged: boolean): Typeset {
    const options = tagged ? { pdfStandard: "ua-1", pdfTags: true } : { pdfTags: false };
    const pdf = this.#run(data, files, (book) => this.#compiler.pdf(book, options));
    return { pdf, pages: pageCount(pdf) };
  }

  svg(data: object, files: ReadonlyMap<string, Uint8Array>): string {
    return this.#run(data, files, (book) => this.#compiler.plainSvg(book));
  }

  /** In one call: a compiled document handed to JavaScript would hold its memory until some later collection. */
  #run<Output>(
    data: object,
    files: ReadonlyMap<string, Uint8Array>,
    write: (book: CompileDocArgs) => Output,
  ): Output {
    for (const [name, bytes] of files) {
      if (!this.#mapped.has(name)) this.#compiler.mapShadow(join(TEMPLATE_FOLDER, name), Buffer.from(bytes));
      this.#mapped.add(name);
    }
    try {
      return write({
        mainFilePath: join(TEMPLATE_FOLDER, "book.typ"),
        inputs: { book: JSON.stringify(data) },
      });
    } catch (error) {
      const { code, message } = error as Error & { code?: string };
      throw new InputError({
        place: this.#place,
        message: `the book could not be typeset: ${message || code}`,
      });
    } finally {
      this.#compiler.evictCache(0);
    }
  }
}
