import type { SwitchValue } from "../../games/ruleset.ts";
import { chancePoint, type Chart, type Point, type Series } from "../charts/chart.ts";
import type { Context } from "../context.ts";
import { alignDistributions, distributionOf } from "../questions/distribution.ts";
import { pointOf, simulationNote, type Unit } from "../questions/figures.ts";
import { valueAt, withValue } from "../questions/paths.ts";
import { departures, inForce, type Posed } from "../questions/posed.ts";
import { table, text } from "../text.ts";
import type { Block, Cell } from "../tree.ts";
import { figureIn } from "./figures.ts";

/** One place along an axis: a change to the question, or another field of the answer. */
export interface Stop {
  readonly name: string;
  readonly vary?: string;
  readonly value?: unknown;
  readonly field?: string;
}

export interface Axis {
  readonly label: string;
  readonly stops: readonly Stop[];
}

export interface GridProps extends Posed {
  readonly title: string;
  readonly field: string;
  readonly unit: Unit;
  /** Absent where `field` holds a distribution, whose outcomes are the categories. */
  readonly categories?: Axis;
  readonly series: Axis;
}

export interface ChartProps extends GridProps {
  readonly kind: Chart["kind"];
  readonly mark?: string;
}

function moved(posed: Posed, { vary, value }: Stop): Posed {
  if (vary === undefined) return posed;
  if (vary.startsWith("rules."))
    return { ...posed, pinned: { ...posed.pinned, [vary.slice("rules.".length)]: value as SwitchValue } };
  return { ...posed, question: withValue(posed.question, vary, value) };
}

function gridOf(props: GridProps, context: Context): Pick<Chart, "categories" | "categoryLabel" | "series"> {
  const answerAt = (...stops: Stop[]): object =>
    context.answer(inForce(stops.reduce(moved, props), context.game, context.engine));
  const { categories, unit } = props;
  if (categories) {
    const series = props.series.stops.map((line): Series => ({
      name: line.name,
      points: categories.stops.map((stop) =>
        pointOf(figureIn(answerAt(line, stop), stop.field ?? line.field ?? props.field), unit),
      ),
    }));
    return { categories: categories.stops.map(({ name }) => name), categoryLabel: categories.label, series };
  }
  const spreads = props.series.stops.map((line) =>
    distributionOf(valueAt(answerAt(line), line.field ?? props.field)),
  );
  const { outcomes, chances } = alignDistributions(spreads);
  const series = props.series.stops.map(({ name }, index): Series => ({
    name,
    points: (chances[index] ?? []).map(chancePoint),
  }));
  // An answer that gives a mean names there what it counts.
  const categoryLabel =
    Object.keys(answerAt())
      .find((field) => field.startsWith("mean"))
      ?.slice("mean".length) || "Total";
  return { categories: outcomes, categoryLabel, series };
}

function noteFor(props: GridProps, series: readonly Series[], { game, engine }: Context): string | undefined {
  const differences = departures(inForce(props, game, engine), game, engine);
  const simulated = simulationNote(
    series.flatMap(({ points }) => points),
    props.unit,
  );
  return (
    [simulated, differences && `Worked out with ${differences}, unlike the rules in force.`]
      .filter(Boolean)
      .join(" ") || undefined
  );
}

export function oddsTable(props: GridProps, context: Context): Block[] {
  const { categories, categoryLabel, series } = gridOf(props, context);
  const isChance = props.unit === "chance";
  const cell = (point: Point | undefined): Cell => ({
    content: [text(`${point?.text}${isChance ? "%" : ""}`)],
    ...(isChance && { shade: point?.value }),
  });
  const rows = categories.map((name, index) => [name, ...series.map(({ points }) => cell(points[index]))]);
  const extras = {
    caption: props.title || undefined,
    across: props.series.label || undefined,
    note: noteFor(props, series, context),
  };
  return [table([categoryLabel, ...series.map(({ name }) => name)], rows, extras)];
}

export function chart(props: ChartProps, context: Context): Block[] {
  const grid = gridOf(props, context);
  const { kind, title, unit } = props;
  const marked = grid.categories.indexOf(props.mark ?? "");
  const drawn: Chart = {
    kind,
    title,
    unit,
    ...grid,
    seriesLabel: props.series.label,
    ...(marked >= 0 && { marked }),
  };
  return [{ kind: "chart", chart: drawn, note: noteFor(props, grid.series, context) }];
}
