import { parseColor } from "../colors.ts";
import type { BoxStyle, GradientStop, Point } from "../style.ts";
import {
  asColor,
  BadValue,
  colorOf,
  degreesOf,
  measureOf,
  splitAt,
  type ValueNode,
  wordOf,
} from "./values.ts";

type Background = NonNullable<BoxStyle["background"]>;

const DIRECTIONS: Readonly<Record<string, Point>> = {
  top: [0, -1],
  right: [1, 0],
  bottom: [0, 1],
  left: [-1, 0],
};

function shareOf(node: ValueNode): number {
  const measure = measureOf(node);
  if (!measure || (measure.unit !== "%" && measure.amount !== 0))
    throw new BadValue("Give a gradient's positions in percent.");
  return measure.amount / 100;
}

function stopsOf(parts: readonly (readonly ValueNode[])[]): GradientStop[] {
  const given = parts.flatMap(([color, ...positions]) =>
    (positions.length > 0 ? positions.map(shareOf) : [undefined]).map((at) => ({
      at,
      color: colorOf(color),
    })),
  );
  if (given.length < 2) throw new BadValue("Give a gradient two colours or more.");
  let previous = 0;
  const stops = given.map(({ at, color }, index) => {
    const next = given.findIndex(
      (stop, later) => later >= index && (stop.at !== undefined || later === given.length - 1),
    );
    const even = index === 0 ? 0 : previous + ((given[next]?.at ?? 1) - previous) / (next - index + 1);
    previous = Math.max(previous, at ?? even);
    return { at: previous, color };
  });
  // "transparent" is clear black, which would grey the fade. It takes the hue of each neighbour instead.
  return stops.flatMap((stop, index) =>
    parseColor(stop.color)?.alpha === 0
      ? [stops[index - 1], stops[index + 1]].flatMap((beside) =>
          beside ? [{ at: stop.at, color: `${parseColor(beside.color)?.hex ?? "#000000"}00` }] : [],
        )
      : [stop],
  );
}

function linear(setting: readonly ValueNode[], stops: readonly GradientStop[]): Background {
  const degrees = setting.length === 0 ? 180 : degreesOf(setting[0]);
  if (degrees !== undefined) {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    return (width, height) => {
      const half = (Math.abs(width * sin) + Math.abs(height * cos)) / 2;
      const end = (sign: number): Point => [width / 2 + sign * half * sin, height / 2 - sign * half * cos];
      return { kind: "linear", from: end(-1), to: end(1), stops };
    };
  }
  const [to, ...sides] = setting.map(wordOf);
  if (to !== "to" || sides.length === 0 || !sides.every((side) => Object.hasOwn(DIRECTIONS, side)))
    throw new BadValue('Start a linear gradient with an angle, or a direction such as "to right".');
  const along = (axis: 0 | 1): number =>
    sides.reduce((sum, side) => sum + (DIRECTIONS[side]?.[axis] ?? 0) / 2, 0);
  return {
    kind: "linear",
    from: [0.5 - along(0), 0.5 - along(1)],
    to: [0.5 + along(0), 0.5 + along(1)],
    stops,
  };
}

function radial(setting: readonly ValueNode[], stops: readonly GradientStop[]): Background {
  const shape = ["circle", "ellipse"].find((name) => name === wordOf(setting[0]));
  const [at, ...position] = setting.slice(shape ? 1 : 0);
  if (at && wordOf(at) !== "at")
    throw new BadValue('Start a radial gradient with circle or ellipse, and a place such as "at 50% 30%".');
  const center = [0.5, 0.5];
  position.forEach((node, index) => {
    const word = wordOf(node);
    const [x, y] = (Object.hasOwn(DIRECTIONS, word) && DIRECTIONS[word]) || [0, 0];
    if (x || y) center[x ? 0 : 1] = 0.5 + (x + y) / 2;
    else if (word !== "center") center[index] = shareOf(node);
  });
  const [x = 0.5, y = 0.5] = center;
  const reaching = (width: number, height: number) =>
    ({
      kind: "radial",
      center: [x * width, y * height],
      radius: Math.hypot(Math.max(x, 1 - x) * width, Math.max(y, 1 - y) * height),
      stops,
    }) as const;
  return shape === "circle" ? reaching : reaching(1, 1);
}

/** Nothing, if the value is not a gradient of a kind that can be printed. */
export function gradientOf(node: ValueNode): Background | undefined {
  const name = node.value.toLowerCase();
  if (node.type !== "function" || (name !== "linear-gradient" && name !== "radial-gradient"))
    return undefined;
  const parts = splitAt(",", node.nodes);
  const setting = asColor(parts[0]?.[0]) ? [] : (parts.shift() ?? []);
  return (name === "linear-gradient" ? linear : radial)(setting, stopsOf(parts));
}
