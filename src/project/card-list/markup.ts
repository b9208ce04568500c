export interface Piece {
  readonly kind: "text" | "icon";
  /** The words, or the icon's name. */
  readonly value: string;
  readonly bold: boolean;
  readonly italic: boolean;
}

interface Token {
  readonly kind: "text" | "icon" | "stars" | "mark";
  value: string;
  /** The emphasis that this run of stars switches on or off. */
  bold?: boolean;
  italic?: boolean;
}

/**
 * These stand around words that a workbook sets in bold or italic. Stars would not do, since in some places they are
 * text. Unicode keeps both characters out of all real text.
 */
export const MARKS = { bold: "\uFDD0", italic: "\uFDD1" } as const;

const TOKENS = /\\([*{])|(\*+)|\{([\p{L}\p{N}_ -]{1,40})\}|[\uFDD0\uFDD1]/gu;
const WORD_CHARACTER = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{N})]/u;

/** Pairs each run of stars that can close with the nearest that can open. Stars left over stay as text. */
function pairStars(token: Token, before: string, after: string, open: Token[]): void {
  // A lone star between letters or figures is a product, as in 2*3 or X*Y.
  if (token.value === "*" && WORD_CHARACTER.test(before) && WORD_CHARACTER.test(after)) return;
  for (let opener; /\S/.test(before) && token.value && (opener = open.at(-1));) {
    const count = opener.value.length >= 2 && token.value.length >= 2 ? 2 : 1;
    const style = count === 2 ? "bold" : "italic";
    for (const end of [opener, token]) {
      end.value = end.value.slice(count);
      end[style] = !end[style];
    }
    if (!opener.value) open.pop();
  }
  if (token.value && /[^\s/,.;:)]/.test(after)) open.push(token);
}

/**
 * Reads `**bold**`, `*italic*` and `{icon}`. All else is text, as is a name in braces that `isIcon` does not know
 * and a star or brace after a backslash.
 */
export function parseMarkup(text: string, isIcon: (name: string) => boolean): Piece[] {
  const tokens: Token[] = [];
  const open: Token[] = [];
  let position = 0;
  for (const match of text.matchAll(TOKENS)) {
    const [whole, escaped, stars, name] = match;
    tokens.push({ kind: "text", value: text.slice(position, match.index) });
    position = match.index + whole.length;
    if (whole === MARKS.bold || whole === MARKS.italic)
      tokens.push({ kind: "mark", value: "", bold: whole === MARKS.bold, italic: whole === MARKS.italic });
    else if (stars !== undefined && stars.length <= 5) {
      const token: Token = { kind: "stars", value: stars };
      tokens.push(token);
      pairStars(token, text.charAt(match.index - 1), text.charAt(position), open);
    } else if (name !== undefined && isIcon(name)) tokens.push({ kind: "icon", value: name });
    else tokens.push({ kind: "text", value: escaped ?? whole });
  }
  tokens.push({ kind: "text", value: text.slice(position) });

  const pieces: Piece[] = [];
  const [typed, marked] = [
    { bold: false, italic: false },
    { bold: false, italic: false },
  ];
  for (const token of tokens) {
    const [bold, italic] = [typed.bold || marked.bold, typed.italic || marked.italic];
    const kind = token.kind === "icon" ? "icon" : "text";
    const last = pieces.at(-1);
    const continuesLast =
      kind === "text" && last?.kind === kind && last.bold === bold && last.italic === italic;
    if (continuesLast) pieces[pieces.length - 1] = { ...last, value: last.value + token.value };
    else if (token.value) pieces.push({ kind, value: token.value, bold, italic });
    const style = token.kind === "mark" ? marked : typed;
    if (token.bold) style.bold = !style.bold;
    if (token.italic) style.italic = !style.italic;
  }
  return pieces;
}
