import { join } from "node:path";
import { NodeCompiler, type NodeTypstDocument } from "@myriaddreamin/typst-ts-node-compiler";
import { packageRoot } from "../../files/package-root.ts";
import { InputError } from "../../input/input-error.ts";

const TEMPLATE_FOLDER = join(packageRoot, "src/printables/books/template");

export interface Typeset {
  readonly pdf: Uint8Array;
  readonly pages: number;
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
    const document = this.#compile(data, files);
    const pdf = this.#compiler.pdf(
      document,
      tagged ? { pdfStandard: "ua-1", pdfTags: true } : { pdfTags: false },
    );
    this.#compiler.evictCache(1);
    return { pdf, pages: document.numOfPages };
  }

  svg(data: object, files: ReadonlyMap<string, Uint8Array>): string {
    return this.#compiler.plainSvg(this.#compile(data, files));
  }

  #compile(data: object, files: ReadonlyMap<string, Uint8Array>): NodeTypstDocument {
    for (const [name, bytes] of files) {
      if (!this.#mapped.has(name)) this.#compiler.mapShadow(join(TEMPLATE_FOLDER, name), Buffer.from(bytes));
      this.#mapped.add(name);
    }
    const compiled = this.#compiler.compile({
      mainFilePath: join(TEMPLATE_FOLDER, "book.typ"),
      inputs: { book: JSON.stringify(data) },
    });
    const { result } = compiled;
    if (result) return result;
    const faults = (compiled.takeDiagnostics()?.shortDiagnostics ?? []) as { message: string }[];
    throw new InputError({
      place: this.#place,
      message: `the book could not be typeset: ${faults.map(({ message }) => message).join("; ")}.`,
    });
  }
}
