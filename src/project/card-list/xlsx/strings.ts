import { LIMITS, pastLimit } from "../limits.ts";
import { MARKS } from "../markup.ts";
import { cleanText } from "../table.ts";
import type { Archive, Attribute } from "./archive.ts";

export interface CellText {
  readonly text: string;
  readonly styled?: string;
}

interface Run {
  text: string;
  bold: boolean;
  italic: boolean;
}

/** Excel writes the characters that XML cannot hold as _x000D_. */
export function unescapeText(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function marks({ bold, italic }: Run): string {
  return (bold ? MARKS.bold : "") + (italic ? MARKS.italic : "");
}

/** Gathers one string, which may come in runs of different styles. */
export class StringReader {
  private runs: Run[] = [];
  private style = { bold: false, italic: false };
  private inReadingAid = false;

  open(name: string, attribute: Attribute): void {
    if (name === "r") this.style = { bold: false, italic: false };
    else if (name === "rPh") this.inReadingAid = true;
    else if (name === "b" || name === "i")
      this.style[name === "b" ? "bold" : "italic"] = !["0", "false"].includes(attribute("val") ?? "");
  }

  close(name: string, text: string): void {
    if (name === "rPh") this.inReadingAid = false;
    if (name !== "t" || this.inReadingAid) return;
    const run = { text: unescapeText(text), ...this.style };
    const last = this.runs.at(-1);
    if (last && marks(last) === marks(run)) last.text += run.text;
    else this.runs.push(run);
  }

  take(): CellText {
    const { runs } = this;
    this.runs = [];
    this.style = { bold: false, italic: false };
    const text = cleanText(runs.map((run) => run.text).join(""));
    if (runs.length < 2) return { text };
    const marked = runs.map((run) =>
      run.text.replace(/\S(?:.*\S)?/g, (words) => marks(run) + words + marks(run)),
    );
    return { text, styled: cleanText(marked.join("")) };
  }
}

export function readSharedStrings(archive: Archive, part: string | undefined): CellText[] {
  const strings: CellText[] = [];
  const reader = new StringReader();
  if (part === undefined) return strings;
  archive.walk(part, {
    open: (name, attribute) => reader.open(name, attribute),
    close(name, text) {
      if (name !== "si") reader.close(name, text);
      else if (strings.push(reader.take()) > LIMITS.cells)
        throw pastLimit(archive.file, LIMITS.cells, "cells");
      return undefined;
    },
  });
  return strings;
}
