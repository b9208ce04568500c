import { translate } from "../../../print/matrix.ts";
import { circle, group, line, path, placed, type Art, type Shape } from "../../../print/shapes.ts";
import { EMBLEM_COUNT, EMBLEM_RADIUS, emblemPaths, rayPath } from "./emblem-paths.ts";
import { unitOf, type Look } from "./look.ts";

const MOST_KEPT = 500;
const kept = new Map<string, Art>();

/** The same Art object for the same key, so that it is drawn and stored once. */
function sharedArt(name: string, width: number, height: number, draw: () => Shape[]): Art {
  const key = `${name} ${width} ${height}`;
  if (kept.size > MOST_KEPT) kept.clear();
  const art = kept.get(key) ?? { width, height, shapes: draw() };
  kept.set(key, art);
  return art;
}

/** A rectangle with a quarter circle bitten out of each corner, moved in by `inset`. */
export function plaquePath(width: number, height: number, notch: number, inset = 0): string {
  const radius = notch + inset;
  const along = Math.sqrt(radius ** 2 - inset ** 2);
  const [right, bottom] = [width - inset, height - inset];
  const bite = (x: number, y: number): string => `A${radius} ${radius} 0 0 0 ${x} ${y}`;
  return `M${along} ${inset}H${width - along}${bite(right, along)}V${height - along}${bite(width - along, bottom)}H${along}${bite(inset, height - along)}V${along}${bite(along, inset)}Z`;
}

export function emblemArt(index: number, isLowInk: boolean): Art {
  const side = 2 * EMBLEM_RADIUS;
  return sharedArt(`emblem ${index} ${isLowInk}`, side, side, () => {
    const { bold, faint } = emblemPaths(index);
    const outline = { stroke: "currentColor", strokeWidth: 0.7, join: "round" } as const;
    const shapes = [
      circle(0, 0, EMBLEM_RADIUS - 1, { ...outline, strokeWidth: isLowInk ? 0.7 : 1.6 }),
      circle(0, 0, EMBLEM_RADIUS - 4.5, { ...outline, strokeWidth: 0.5 }),
      path(bold, isLowInk ? outline : {}),
      path(faint, isLowInk ? outline : { opacity: 0.5 }),
      circle(0, 0, 5, isLowInk ? outline : {}),
    ];
    return [group(shapes, { transform: translate(EMBLEM_RADIUS, EMBLEM_RADIUS) })];
  });
}

/** The same name always gets the same emblem. */
export function emblemFor(name: string): number {
  let hash = 7;
  for (let index = 0; index < name.length; index++) hash = (hash * 31 + name.charCodeAt(index)) % 1_000_003;
  return hash % EMBLEM_COUNT;
}

/** The pale panel that words stand on. */
export function plaque(width: number, height: number, { size, colors }: Look): Shape[] {
  const unit = unitOf(size);
  const keyline = plaquePath(width, height, 5 * unit, (colors.isLowInk ? 0.35 : 2.2) * unit);
  return [
    path(plaquePath(width, height, 5 * unit), { fill: colors.panel }),
    path(keyline, { stroke: colors.accent, strokeWidth: 0.5 * unit }),
  ];
}

/** A shaded plaque with rays from its centre. It only darkens and lightens, so one drawing serves every colour. */
export function sunburst(width: number, height: number, notch: number): Shape {
  const art = sharedArt(`sunburst ${notch}`, width, height, () => {
    const clip = plaquePath(width, height, notch);
    const rays = path(rayPath(24, Math.hypot(width, height) * 0.51), { fill: "#000000", opacity: 0.13 });
    const centred = group([rays], { transform: translate(width / 2, height / 2) });
    return [path(clip, { fill: "#000000", opacity: 0.1 }), group([centred], { clip })];
  });
  return placed(art, 0, 0, width, height);
}

/** A short rule with a lozenge in its middle. */
export function divider(width: number, height: number, color: string): Shape[] {
  const [x, y, size] = [width / 2, height / 2, height / 2];
  const rule = { stroke: color, strokeWidth: 0.4 };
  return [
    line(width * 0.22, y, x - 2.4 * size, y, rule),
    line(x + 2.4 * size, y, width * 0.78, y, rule),
    path(`M${x} 0l${1.3 * size} ${size}L${x} ${height}l${-1.3 * size} ${-size}Z`, { fill: color }),
  ];
}
