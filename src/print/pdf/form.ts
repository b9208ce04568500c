import { type PDFDocument, PDFHexString, PDFName, type PDFPage, type PDFRef, PDFString } from "pdf-lib";
import { decimal, matrixDecimals } from "../decimal.ts";
import type { FontLibrary } from "../fonts/font-library.ts";
import type { FieldMark, Mark } from "../marks.ts";
import { compose, type Matrix, transformRect, translate } from "../matrix.ts";
import { DEFAULT_TEXT_STYLE } from "../style.ts";
import { type ContentWriter, rgb } from "./content.ts";
import { EmbeddedFont } from "./embedded-font.ts";
import type { Dictionary } from "./objects.ts";

export interface PlacedField {
  readonly mark: FieldMark;
  /** From the field's coordinates to the PDF page's. */
  readonly transform: Matrix;
}

const TYPING_FONT = "Typing";
const PRINTED = 4;
const MULTILINE = 1 << 12;
const ALIGNMENTS = { left: 0, center: 1, right: 2 } as const;

/** Latin, Greek and Cyrillic with all their extensions, and common punctuation and currency signs. */
const TYPABLE: readonly (readonly [number, number])[] = [
  [0x20, 0x7e],
  [0xa1, 0x52f],
  [0x1c80, 0x1c8f],
  [0x1e00, 0x1fff],
  [0x2010, 0x2027],
  [0x2030, 0x205e],
  [0x20a0, 0x2122],
  [0x2212, 0x2212],
  [0x2c60, 0x2c7f],
  [0xa640, 0xa69f],
  [0xa720, 0xa7ff],
];

export function findFields(
  marks: readonly Mark[],
  transform: Matrix,
  found: PlacedField[] = [],
): PlacedField[] {
  for (const mark of marks) {
    if (mark.kind === "field") found.push({ mark, transform });
    else if (mark.kind === "group")
      findFields(mark.marks, mark.transform ? compose(transform, mark.transform) : transform, found);
  }
  return found;
}

/** The fillable fields of one PDF. */
export class Form {
  readonly #document: PDFDocument;
  readonly #fields: PDFRef[] = [];
  readonly #names = new Set<string>();

  constructor(document: PDFDocument) {
    this.#document = document;
  }

  add(page: PDFPage, { mark, transform }: PlacedField, writer: ContentWriter): void {
    const { context } = this.#document;
    const { field } = mark;
    const { x, y, width, height } = transformRect(transform, mark.box);
    const rounded = (values: readonly number[]): number[] => values.map((value) => Number(decimal(value)));
    const toField = matrixDecimals(compose(translate(-x, -y), transform));
    const appearance = (marks: readonly Mark[], variable: boolean): PDFRef =>
      writer.form(marks, rounded([0, 0, width, height]), (content) => {
        const placed = `q ${toField} cm\n${content}Q`;
        return variable ? `/Tx BMC ${placed} EMC` : placed;
      });
    const state = field.checked ? "Yes" : "Off";
    const own: Dictionary =
      field.type === "checkbox"
        ? {
            FT: "Btn",
            V: state,
            AS: state,
            MK: { CA: PDFString.of("4") },
            AP: { N: { Yes: appearance(mark.marks, false), Off: appearance([], false) } },
          }
        : {
            FT: "Tx",
            Ff: field.type === "multiline" ? MULTILINE : 0,
            V: PDFHexString.fromText(field.value),
            Q: ALIGNMENTS[mark.align],
            DA: PDFString.of(`/${TYPING_FONT} ${decimal(mark.fontSize)} Tf ${rgb(mark.color)} rg`),
            AP: { N: appearance(mark.marks, true) },
          };
    const widget = context.obj({
      Type: "Annot",
      Subtype: "Widget",
      P: page.ref,
      F: PRINTED,
      Rect: rounded([x, y, x + width, y + height]),
      T: PDFHexString.fromText(this.#uniqueName(field.name)),
      TU: PDFHexString.fromText(field.label ?? field.name),
      ...own,
    });
    const ref = context.register(widget);
    page.node.addAnnot(ref);
    this.#fields.push(ref);
  }

  /** A reader redraws a field in the form's own font, so that font holds every letter that may be typed. */
  async finish(fonts: FontLibrary): Promise<EmbeddedFont | undefined> {
    if (this.#fields.length === 0) return undefined;
    const { context, catalog } = this.#document;
    const { primary: face } = await fonts.stackFor(DEFAULT_TEXT_STYLE);
    const font = new EmbeddedFont(context, face);
    font.keepForTyping(
      [...face.file.characters].filter((code) =>
        TYPABLE.some(([first, last]) => code >= first && code <= last),
      ),
    );
    const form = context.obj({
      Fields: this.#fields,
      DA: PDFString.of(`/${TYPING_FONT} 10 Tf 0 g`),
      DR: { Font: { [TYPING_FONT]: font.ref } },
    });
    catalog.set(PDFName.of("AcroForm"), context.register(form));
    return font;
  }

  /** Fields of one name would share one value. A full stop in a name would make it a path. */
  #uniqueName(wanted: string): string {
    const base = wanted.replaceAll(".", "-");
    let name = base;
    for (let copy = 2; this.#names.has(name); copy++) name = `${base} (${copy})`;
    this.#names.add(name);
    return name;
  }
}
