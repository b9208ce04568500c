import { AttributeAction, parse, type Selector as Token, SelectorType } from "css-what";
import { childElements, type Element } from "../markup.ts";

/** Reads an attribute with its slots filled in. */
export type AttributeReader = (element: Element, name: string) => string | undefined;

type Test = (element: Element, read: AttributeReader) => boolean;

export interface Selector {
  readonly matches: Test;
  readonly specificity: number;
}

export const SELECTOR_HINT =
  'Use tags, .class, #id, [name="value"], spaces, >, :first-child, :last-child and :nth-child(odd, even or a number).';

function positionTest(name: string, argument: unknown): Test | undefined {
  const wanted =
    (fits: (position: number, count: number) => boolean): Test =>
    (element) => {
      const siblings = element.parent ? childElements(element.parent) : [element];
      return fits(siblings.indexOf(element) + 1, siblings.length);
    };
  if (name === "root") return (element) => !element.parent;
  if (name === "first-child") return wanted((position) => position === 1);
  if (name === "last-child") return wanted((position, count) => position === count);
  if (name !== "nth-child") return undefined;
  if (argument === "odd" || argument === "even")
    return wanted((position) => (position % 2 === 1) === (argument === "odd"));
  return /^\d+$/.test(String(argument)) ? wanted((position) => position === Number(argument)) : undefined;
}

/** Values are compared without regard to case, since they may be typed in a spreadsheet. */
function simpleTest(token: Token): Test | undefined {
  if (token.type === SelectorType.Universal) return () => true;
  if (token.type === SelectorType.Pseudo) return positionTest(token.name, token.data);
  if (token.type === SelectorType.Tag) {
    const tag = token.name.toLowerCase();
    return (element) => element.tag === (tag === "html" ? "body" : tag);
  }
  if (token.type !== SelectorType.Attribute) return undefined;
  const value = token.value.toLowerCase();
  const fits = {
    [AttributeAction.Exists]: () => true,
    [AttributeAction.Equals]: (given: string) => given.trim() === value,
    [AttributeAction.Element]: (given: string) => given.split(/\s+/).includes(value),
  }[token.action as string];
  return (
    fits &&
    ((element, read) => {
      const given = read(element, token.name);
      return given !== undefined && fits(given.toLowerCase());
    })
  );
}

function weightOf(token: Token): number {
  if (token.type === SelectorType.Attribute) return token.name === "id" ? 10_000 : 100;
  return token.type === SelectorType.Pseudo ? 100 : token.type === SelectorType.Tag ? 1 : 0;
}

function compile(tokens: readonly Token[]): Selector | undefined {
  let matches: Test = () => true;
  for (const token of tokens) {
    const before = matches;
    const above: Test = ({ parent }, read) =>
      parent !== undefined &&
      (before(parent, read) || (token.type === SelectorType.Descendant && above(parent, read)));
    if (token.type === SelectorType.Descendant || token.type === SelectorType.Child) matches = above;
    else {
      const own = simpleTest(token);
      if (!own) return undefined;
      matches = (element, read) => own(element, read) && before(element, read);
    }
  }
  return { matches, specificity: tokens.reduce((sum, token) => sum + weightOf(token), 0) };
}

/** Nothing, if any part of the list is not supported. */
export function parseSelectors(text: string): Selector[] | undefined {
  try {
    const selectors = parse(text).map(compile);
    return selectors.every((selector) => selector !== undefined) ? selectors : undefined;
  } catch {
    return undefined;
  }
}
