/** An emblem is centred on the origin and has this radius. */
export const EMBLEM_RADIUS = 50;

type Ring = (count: number) => string;

function at(turns: number, radius: number): string {
  const angle = turns * 2 * Math.PI;
  return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
}

function around(count: number, part: (point: (offset: number, radius: number) => string) => string): string {
  const parts = Array.from({ length: count }, (_, index) =>
    part((offset, radius) => at((index + offset) / count, radius)),
  );
  return parts.join("");
}

function petals(from: number, to: number, width: number, shift = 0): Ring {
  const middle = from + (to - from) * 0.6;
  return (count) =>
    around(
      count,
      (p) =>
        `M${p(shift, from)}Q${p(shift - width, middle)} ${p(shift, to)}Q${p(shift + width, middle)} ${p(shift, from)}Z`,
    );
}

function kites(from: number, waist: number, to: number, width: number, shift = 0): Ring {
  return (count) =>
    around(
      count,
      (p) => `M${p(shift, from)}L${p(shift - width, waist)}L${p(shift, to)}L${p(shift + width, waist)}Z`,
    );
}

function blades(from: number, to: number, shift = 0): Ring {
  return (count) =>
    around(
      count,
      (p) =>
        `M${p(shift, from)}Q${p(shift - 0.35, to * 0.8)} ${p(shift + 0.5, to)}Q${p(shift + 0.15, to * 0.66)} ${p(shift + 0.8, from)}Z`,
    );
}

function beads(radius: number, size: number, shift: number): Ring {
  return (count) =>
    around(
      count,
      (p) =>
        `M${p(shift, radius - size)}A${size} ${size} 0 0 0 ${p(shift, radius + size)}A${size} ${size} 0 0 0 ${p(shift, radius - size)}Z`,
    );
}

/** Each design is a bold ring and a fainter one between its points. */
const DESIGNS: readonly (readonly [bold: readonly Ring[], faint: readonly Ring[]])[] = [
  [[petals(10, 41, 0.48)], [petals(22, 38, 0.2, 0.5)]],
  [[kites(9, 18, 42, 0.42)], [kites(21, 27, 36, 0.18, 0.5)]],
  [[blades(10, 40)], [beads(37, 2, 0)]],
  [[petals(9, 27, 0.55, 0.5), kites(25, 32, 41, 0.14)], [beads(35, 2.8, 0.5)]],
  [[kites(9, 29, 40, 0.26)], [petals(18, 34, 0.18, 0.5), beads(38.5, 1.6, 0.5)]],
  [[petals(9, 30, 0.42), beads(36, 3.6, 0)], [kites(18, 29, 41, 0.17, 0.5)]],
];
const POINT_COUNTS = [6, 8, 12, 7, 10];

export const EMBLEM_COUNT = DESIGNS.length * POINT_COUNTS.length;

/** The paths of one of the rosettes that stand in for art, and help a player tell cards apart. */
export function emblemPaths(index: number): { bold: string; faint: string } {
  const count = POINT_COUNTS[index % POINT_COUNTS.length] ?? 8;
  const [bold = [], faint = []] = DESIGNS[index % DESIGNS.length] ?? [];
  const drawn = (rings: readonly Ring[]): string => rings.map((ring) => ring(count)).join("");
  return { bold: drawn(bold), faint: drawn(faint) };
}

/** Wedges that spread from the origin. */
export function rayPath(count: number, radius: number): string {
  return around(count, (p) => `M0 0L${p(-0.25, radius)}L${p(0.25, radius)}Z`);
}
