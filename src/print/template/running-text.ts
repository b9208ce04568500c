import { quote } from "../../input/choices.ts";
import type { Problem } from "../../input/input-error.ts";
import type { Picture } from "../shapes.ts";
import { icon, type Inline, span } from "../tree.ts";
import type { Cells, StyledElement } from "./cascade.ts";
import type { Slots } from "./slots.ts";

export interface SlotValues extends Cells {
  /** The cell as running text, with its bold, italic and icons. Without this, it is printed as typed. */
  content?(slot: string): Inline;
}

/** All that is needed to turn styled elements into a tree for one row. */
export interface Filling {
  readonly file: string;
  readonly slots: Slots;
  readonly values: SlotValues;
  /** The picture of an <img> or <svg>, or of a background. Absent if its cell is empty. */
  readonly pictures: ReadonlyMap<StyledElement, Picture>;
  readonly problems: Problem[];
}

export type Content = StyledElement | string;

export function isPicture({ element }: StyledElement): boolean {
  return element.tag === "img" || element.tag === "svg";
}

/** Whether it can sit within a line of text. */
export function isInline(content: Content): boolean {
  if (typeof content === "string") return true;
  return (
    content.style.display === "inline" &&
    content.style.box.position !== "absolute" &&
    content.children.every(isInline)
  );
}

export function hasWords(content: Content): boolean {
  return typeof content === "string" ? /[^ \t\r\n]/.test(content) : content.children.some(hasWords);
}

/** A reset such as `* { margin: 0 }` reaches words too, and asks nothing of them. */
function isHarmless(property: string, value: string): boolean {
  return ["display", "box-sizing"].includes(property) || /^(0|none)$/.test(value);
}

/** White space collapses as in HTML, except within a cell's own text. */
export function runningText(
  contents: readonly Content[],
  { slots, values, pictures, problems }: Filling,
): Inline[] {
  let [lineStarted, spaceOwed] = [false, false];
  const word = (content: Inline): Inline => {
    const spaced = spaceOwed && lineStarted;
    [lineStarted, spaceOwed] = [true, false];
    return spaced ? [" ", content] : content;
  };
  const fromText = (text: string): Inline[] =>
    slots.split(text).map((part) => {
      if (typeof part !== "string") {
        const cell = values.text(part.slot);
        return cell.trim()
          ? word(span(values.content?.(part.slot) ?? cell, { place: values.place(part.slot) }))
          : [];
      }
      const collapsed = part.replace(/[ \t\r\n]+/g, " ");
      const letters = collapsed.replace(/^ | $/g, "");
      spaceOwed ||= collapsed.startsWith(" ");
      const inline = letters ? word(letters) : [];
      spaceOwed ||= collapsed.endsWith(" ");
      return inline;
    });
  const convert = (content: Content): Inline => {
    if (typeof content === "string") return fromText(content);
    const { element, style, boxDeclarations, children } = content;
    if (element.tag === "br") {
      lineStarted = false;
      return "\n";
    }
    if (isPicture(content)) {
      const picture = pictures.get(content);
      if (!picture) return [];
      const { width, height } = style.box;
      const tall =
        typeof height === "number"
          ? height
          : typeof width === "number"
            ? (width * picture.height) / picture.width
            : undefined;
      return word(span(icon(picture, { scale: tall && tall / style.text.fontSize }), style.text));
    }
    for (const { property, value, place } of boxDeclarations) {
      if (isHarmless(property, value)) continue;
      const hint = 'Give it "display: block", or its parent "display: flex".';
      problems.push({
        place,
        message: `${quote(property)} cannot be used on a <${element.tag}> within a line of text.`,
        hint,
      });
    }
    return span(children.map(convert), style.text);
  };
  return contents.map(convert);
}
