import { parseColor } from "./colors.ts";
import { childElements, type Element, parseMarkup } from "./markup.ts";
import { compose, IDENTITY, type Matrix, rotate, scale, translate } from "./matrix.ts";
import { parseOutline } from "./outline.ts";
import {
  type Art,
  circlePath,
  ellipsePath,
  group,
  type Paint,
  path,
  rectPath,
  type Shape,
} from "./shapes.ts";

type Properties = Readonly<Record<string, string | undefined>>;

const INHERITED = /^(fill|fill-rule|fill-opacity|stroke|stroke-(width|opacity|linecap|linejoin|dasharray))$/;
const GEOMETRY = /^(d|points|[xy][12]?|c[xy]|r[xy]?|width|height|transform|viewBox|opacity|display)$/;
const WITHOUT_EFFECT =
  /^(id|class|version|role|focusable|baseProfile|enable-background|clip-rule|stroke-miterlimit|(data|aria|font)-.*|xmlns.*|.*:.*)$/;
const UNDRAWN = /^(title|desc|metadata|defs|.*:.*)$/;

/** Thrown at the first feature that shapes cannot express. */
class BeyondShapes extends Error {}

function numbersIn(text: string): number[] {
  return (text.match(/[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/gi) ?? []).map(Number);
}

function numberOf(text: string | undefined, otherwise: number): number {
  const value = text === undefined ? otherwise : Number(text.replace(/px$/, ""));
  if (!Number.isFinite(value)) throw new BeyondShapes();
  return value;
}

function propertiesOf({ attributes: { style = "", ...attributes } }: Element): Properties {
  const declared = style.split(";").flatMap((declaration) => {
    const [name = "", ...value] = declaration.split(":");
    return name.trim() ? [[name.trim(), value.join(":").trim()] as const] : [];
  });
  const properties = { ...attributes, ...Object.fromEntries(declared) };
  const known = (name: string): boolean =>
    INHERITED.test(name) || GEOMETRY.test(name) || WITHOUT_EFFECT.test(name);
  if (!Object.keys(properties).every(known)) throw new BeyondShapes();
  return properties;
}

function transformOf(text: string = ""): Matrix {
  const steps = [...text.matchAll(/(\w+)\s*\(([^)]*)\)/g)].map(([, name, values = ""]): Matrix => {
    const [a = 0, b, c = 0, d = 0, e = 0, f = 0] = numbersIn(values);
    if (name === "matrix") return [a, b ?? 0, c, d, e, f];
    if (name === "translate") return translate(a, b ?? 0);
    if (name === "scale") return scale(a, b);
    if (name === "rotate") return rotate(a, b, c);
    throw new BeyondShapes();
  });
  return steps.length > 0 ? compose(...steps) : IDENTITY;
}

function dataOf(tag: string, own: Properties): string {
  const at = (name: string): number => numberOf(own[name], 0);
  if (tag === "path") return own["d"] ?? "";
  if (tag === "circle") return circlePath(at("cx"), at("cy"), at("r"));
  if (tag === "ellipse") return ellipsePath(at("cx"), at("cy"), at("rx"), at("ry"));
  if (tag === "line") return `M${at("x1")} ${at("y1")}L${at("x2")} ${at("y2")}`;
  if (tag === "polygon" || tag === "polyline") return `M${own["points"]}${tag === "polygon" ? "Z" : ""}`;
  if (tag !== "rect" || (own["rx"] ?? own["ry"]) !== (own["ry"] ?? own["rx"])) throw new BeyondShapes();
  return rectPath(at("x"), at("y"), at("width"), at("height"), numberOf(own["rx"] ?? own["ry"], 0));
}

function colorOf(text: string): string {
  if (text !== "none" && text !== "currentColor" && !parseColor(text)) throw new BeyondShapes();
  return text;
}

function shapesOf(element: Element, inherited: Properties): Shape[] {
  if (element.tag === "defs" && childElements(element).some(({ tag }) => tag === "style"))
    throw new BeyondShapes();
  if (UNDRAWN.test(element.tag)) return [];
  const own = propertiesOf(element);
  if (own["display"] === "none") return [];
  const style = {
    ...inherited,
    ...Object.fromEntries(Object.entries(own).filter(([name]) => INHERITED.test(name))),
  };
  const [transform, opacity] = [transformOf(own["transform"]), numberOf(own["opacity"], 1)];
  if (element.tag === "g" || (element.tag === "svg" && !element.parent?.parent)) {
    if (opacity < 1) throw new BeyondShapes();
    return [
      group(
        childElements(element).flatMap((child) => shapesOf(child, style)),
        { transform },
      ),
    ];
  }
  const data = dataOf(element.tag, own);
  parseOutline(data);
  const dash = numbersIn(style["stroke-dasharray"] ?? "");
  const fill: Paint = {
    fill: colorOf(style["fill"] ?? "#000000"),
    evenOdd: style["fill-rule"] === "evenodd",
    opacity: opacity * numberOf(style["fill-opacity"], 1),
  };
  const stroke: Paint = {
    stroke: colorOf(style["stroke"] ?? "none"),
    strokeWidth: numberOf(style["stroke-width"], 1),
    cap: (["round", "square"] as const).find((cap) => cap === style["stroke-linecap"]),
    join: (["round", "bevel"] as const).find((join) => join === style["stroke-linejoin"]),
    dash: dash.some(Boolean) ? dash : undefined,
    opacity: opacity * numberOf(style["stroke-opacity"], 1),
  };
  const shapes = [
    ...(fill.fill === "none" ? [] : [path(data, fill)]),
    ...(stroke.stroke === "none" ? [] : [path(data, stroke)]),
  ];
  return transform === IDENTITY ? shapes : [group(shapes, { transform })];
}

/** An SVG file of plain shapes in flat colours, as vector art. Nothing, if it uses more than that. */
export function readSvgArt(source: string): Art | undefined {
  const svg = childElements(parseMarkup(source, true)).find(({ tag }) => tag === "svg");
  if (!svg || !/(<\/svg\s*|\/)>$/.test(svg.source)) return undefined;
  try {
    const { viewBox, width: givenWidth, height: givenHeight } = svg.attributes;
    const [x = 0, y = 0, width = 0, height = 0] = viewBox
      ? numbersIn(viewBox)
      : [0, 0, numberOf(givenWidth, 0), numberOf(givenHeight, 0)];
    if (width <= 0 || height <= 0) return undefined;
    return {
      width,
      height,
      shapes: [
        group(shapesOf(svg, {}), { transform: translate(-x, -y), clip: rectPath(x, y, width, height) }),
      ],
    };
  } catch (error) {
    if (error instanceof BeyondShapes || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
