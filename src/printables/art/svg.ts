/** SVG elements as text. The art keeps to paths and transforms, which every output draws alike. */
export type Art = string;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Outline {
  readonly color: string;
  readonly width: number;
}

/** Rounding keeps files small, and hides the last digits in which one engine's sine differs from another's. */
function short(value: number, places = 2): number {
  return Math.round(value * 10 ** places) / 10 ** places || 0;
}

/** A template tag for path data with computed numbers. */
export function d(parts: TemplateStringsArray, ...values: number[]): string {
  return parts.map((part, index) => (index === 0 ? "" : short(values[index - 1] ?? 0)) + part).join("");
}

export function shape(data: string, fill: string, outline?: Outline): Art {
  const stroke = outline ? ` stroke="${outline.color}" stroke-width="${short(outline.width)}"` : "";
  return `<path d="${data}" fill="${fill}"${stroke}/>`;
}

export function line(data: string, color: string, width: number): Art {
  return shape(data, "none", { color, width });
}

export function oval(x: number, y: number, across: number, down: number): string {
  return d`M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0Z`;
}

export function disc(x: number, y: number, radius: number): string {
  return oval(x, y, radius, radius);
}

export function rectangle({ x, y, width, height }: Box, radius = 0): string {
  if (radius === 0) return d`M${x} ${y}h${width}v${height}h${-width}Z`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (right: number, lower: number): string =>
    d`a${radius} ${radius} 0 0 1 ${right * radius} ${lower * radius}`;
  return [
    d`M${x + radius} ${y}h${across}`,
    corner(1, 1),
    d`v${down}`,
    corner(-1, 1),
    d`h${-across}`,
    corner(-1, -1),
    d`v${-down}`,
    corner(1, -1),
    "Z",
  ].join("");
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function centreOf({ x, y, width, height }: Box): [number, number] {
  return [x + width / 2, y + height / 2];
}

/** The point at `radius` from the origin, `turns` clockwise from straight up. */
function polar(radius: number, turns: number): [number, number] {
  return [radius * Math.sin(turns * 2 * Math.PI), -radius * Math.cos(turns * 2 * Math.PI)];
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function star(x: number, y: number, points: number, outer: number, inner: number): string {
  const corners = times(points * 2, (index) => {
    const [across, down] = polar(index % 2 ? inner : outer, index / points / 2);
    return d`${x + across} ${y + down}`;
  });
  return `M${corners.join("L")}Z`;
}

export function rays(count: number, from: number, to: number, offset = 0): string {
  return times(count, (index) => {
    const turns = (index + offset) / count;
    const [[x1, y1], [x2, y2]] = [polar(from, turns), polar(to, turns)];
    return d`M${x1} ${y1}L${x2} ${y2}`;
  }).join("");
}

export function beads(count: number, ring: number, radius: number): string {
  return times(count, (index) => disc(...polar(ring, index / count), radius)).join("");
}

export function placed(art: Art, x: number, y: number, scale = 1, degrees = 0): Art {
  const steps = [
    x || y ? d`translate(${x} ${y})` : "",
    degrees ? d`rotate(${degrees})` : "",
    scale === 1 ? "" : `scale(${short(scale, 4)})`,
  ].filter(Boolean);
  return steps.length > 0 ? `<g transform="${steps.join(" ")}">${art}</g>` : art;
}

function flipped(art: Art): Art {
  return `<g transform="scale(-1 1)">${art}</g>`;
}

/** The art and its mirror image across x = 0. */
export function mirrored(art: Art): Art {
  return art + flipped(art);
}

/** The art repeated evenly around the origin. */
export function around(count: number, art: Art): Art {
  return times(count, (index) => placed(art, 0, 0, 1, (360 * index) / count)).join("");
}

/** The art, and the same upside down at the other end of a card. */
export function bothWays(art: Art, card: Box): Art {
  return art + placed(art, 2 * card.x + card.width, 2 * card.y + card.height, 1, 180);
}

export function svgFile({ x, y, width, height }: Box, art: Art): string {
  const view = d`${x} ${y} ${width} ${height}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}"><g stroke-linecap="round" stroke-linejoin="round">${art}</g></svg>`;
}
