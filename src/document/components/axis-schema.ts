import { z } from "zod";
import type { Scope } from "../context.ts";
import { refuse } from "../refuse.ts";
import { humanized } from "../text.ts";
import type { Axis, Stop } from "./grids.ts";
import { shapeOf, wordsProp } from "./prop-schemas.ts";

const MOST_STOPS = 100;

export const axisShape = shapeOf((scope) => ({
  vary: z.string().optional(),
  values: z.array(z.unknown()).min(1).max(MOST_STOPS).optional(),
  from: z.int().optional(),
  to: z.int().optional(),
  step: z.int().min(1).default(1),
  show: z.array(z.string()).min(1).max(MOST_STOPS).optional(),
  names: z.array(wordsProp(scope)).optional(),
  label: wordsProp(scope).optional(),
}));

type TypedAxis = z.output<ReturnType<typeof axisShape>>;

const FORMS =
  'Write { vary: "target", from: 6, to: 24 }, { vary: "from", values: ["flip", "hand"] } or { show: ["total", "mixed"] }.';

function valuesOf({ values, from, to, step }: TypedAxis, prop: string): unknown[] {
  if (values && from === undefined && to === undefined) return values;
  if (values || from === undefined || to === undefined)
    return refuse(prop, 'it needs either "values", or "from" and "to".', FORMS);
  const count = Math.floor((to - from) / step) + 1;
  if (count < 1 || count > MOST_STOPS)
    refuse(
      `${prop}.to`,
      `${from} to ${to} is ${count < 1 ? "no" : count} values.`,
      `Count upwards, through ${MOST_STOPS} values at most.`,
    );
  return Array.from({ length: count }, (_, index) => from + index * step);
}

function nameOf(value: unknown, vary: string, scope: Scope): string {
  const { game, engine } = scope;
  const option = engine?.ruleset.switches[vary.replace(/^rules\./, "")]?.options.find(
    (other) => other.value === value,
  );
  if (option && vary.startsWith("rules.")) return option.label;
  if (Array.isArray(value)) return value.map((item) => nameOf(item, vary, scope)).join(" ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return String(value).replace("-", "−");
  if (typeof value !== "string") return value === null ? "None" : JSON.stringify(value);
  const card = engine?.parseCard(value);
  return card && engine
    ? engine.cardView(card).short
    : Object.hasOwn(game.labels, value)
      ? (game.labels[value] ?? value)
      : humanized(value);
}

export function checkAxis(typed: TypedAxis, prop: string, scope: Scope): Axis {
  const { vary, show, names } = typed;
  if ((vary === undefined) === (show === undefined)) refuse(prop, 'it needs either "vary" or "show".', FORMS);
  const stops: Stop[] =
    vary === undefined
      ? (show ?? []).map((field) => ({ name: humanized(field), field }))
      : valuesOf(typed, prop).map((value) => ({ name: nameOf(value, vary, scope), vary, value }));
  if (names && names.length !== stops.length)
    refuse(
      `${prop}.names`,
      `it has ${names.length} names for ${stops.length} values.`,
      "Give one name for each.",
    );
  const switchTitle = vary?.startsWith("rules.")
    ? scope.engine?.ruleset.switches[vary.slice("rules.".length)]?.title
    : undefined;
  const speaksForItself =
    prop !== "rows" && prop !== "x" && (names !== undefined || switchTitle !== undefined);
  return {
    label: typed.label ?? (vary === undefined || speaksForItself ? "" : (switchTitle ?? humanized(vary))),
    stops: stops.map((stop, index) => ({ ...stop, name: names?.[index] ?? stop.name })),
  };
}
