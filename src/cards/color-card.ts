export const COLORS = ["red", "yellow", "green", "blue"] as const;
const DIGITS = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"] as const;
const COLOR_FACES = [...DIGITS, "skip", "reverse", "draw2"] as const;

export type Color = (typeof COLORS)[number];
export type ColorFace = (typeof COLOR_FACES)[number];
export type ColorCard = `${Color}-${ColorFace}` | "wild" | "wild-draw4";

const FACE_NAMES: Readonly<Partial<Record<ColorFace, string>>> = {
  skip: "Skip",
  reverse: "Reverse",
  draw2: "Draw Two",
};

/** The two wilds have no parts. */
export function colorParts(card: ColorCard): { color: Color; face: ColorFace } | undefined {
  const [color, face] = card.split("-");
  return color === "wild" ? undefined : { color: color as Color, face: face as ColorFace };
}

/** All 108 cards in order. */
export function colorDeck(): ColorCard[] {
  const copies = (card: ColorCard, count: number): ColorCard[] => Array<ColorCard>(count).fill(card);
  return [
    ...COLORS.flatMap((color) =>
      COLOR_FACES.flatMap((face) => copies(`${color}-${face}`, face === "0" ? 1 : 2)),
    ),
    ...copies("wild", 4),
    ...copies("wild-draw4", 4),
  ];
}

const FACE_SPELLINGS = new Map<string, ColorFace>([
  ...COLOR_FACES.map((face): [string, ColorFace] => [face, face]),
  ["block", "skip"],
  ["drawtwo", "draw2"],
  ["+2", "draw2"],
]);

/** Reads `red-7`, `Red 7`, `7 red`, `R7`, `blue +2`, `green block` and `Wild Draw Four`. */
export function parseColorCard(typed: string): ColorCard | undefined {
  const text = typed.toLowerCase().replace(/[\s_-]/g, "");
  if (text === "wild") return "wild";
  if (/^(wild)?(draw4|drawfour|\+4)$/.test(text)) return "wild-draw4";
  for (const color of COLORS) {
    const rest = new RegExp(`^(?:${color}|${color[0]})(.+)$`).exec(text)?.[1];
    const face =
      FACE_SPELLINGS.get(rest ?? "") ??
      (text.endsWith(color) ? FACE_SPELLINGS.get(text.slice(0, -color.length)) : undefined);
    if (face) return `${color}-${face}`;
  }
  return undefined;
}

/** `red 7`, `blue Skip`, `Wild Draw Four` */
export function colorCardName(card: ColorCard): string {
  const parts = colorParts(card);
  if (!parts) return card === "wild" ? "Wild" : "Wild Draw Four";
  return `${parts.color} ${FACE_NAMES[parts.face] ?? parts.face}`;
}
