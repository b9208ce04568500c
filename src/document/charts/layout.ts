import { layoutAxes, type Axes } from "./axes.ts";
import type { Chart, Point } from "./chart.ts";
import {
  joinMarks,
  widest,
  type Drawing,
  type Frame,
  type Marks,
  type Position,
  type Shape,
} from "./drawing.ts";
import { layoutHeat } from "./heat.ts";
import { legend, seriesBar, seriesLine, seriesMarker } from "./series-marks.ts";

function whisker({ range }: Point, x: number, axes: Axes, size: number): Shape[] {
  if (!range) return [];
  const points = range.map((end): Position => [x, axes.yOf(end)]);
  return [{ kind: "line", points, paint: "ink", thickness: size * 0.09 }];
}

function lines(chart: Chart, axes: Axes, size: number): Partial<Marks>[] {
  const radius = Math.min(size * 0.26, axes.slot * 0.22);
  return chart.series.map(({ points }, index) => {
    const positions = points.map(({ value }, category): Position => [axes.xOf(category), axes.yOf(value)]);
    return {
      shapes: [
        ...points.flatMap((point, category) => whisker(point, axes.xOf(category), axes, size)),
        seriesLine(index, positions, size),
        ...positions.map((position) => seriesMarker(index, position, radius)),
      ],
    };
  });
}

function bars(chart: Chart, axes: Axes, size: number): Partial<Marks>[] {
  const width = Math.min((axes.slot * 0.8) / chart.series.length, size * 5);
  const textSize = size * 0.9;
  const texts = chart.series.flatMap(({ points }) => points.map(({ text }) => text));
  const textsFit = widest(texts, textSize) <= (chart.series.length > 1 ? width : axes.slot);
  return chart.series.flatMap(({ points }, index) =>
    points.map((point, category): Marks => {
      const x = axes.xOf(category) + width * (index - (chart.series.length - 1) / 2);
      const [top, bottom] = [axes.yOf(Math.max(0, point.value)), axes.yOf(Math.min(0, point.value))];
      const y = Math.min(top, axes.yOf(point.range?.[1] ?? point.value)) - size * 0.65;
      return {
        shapes: [
          seriesBar(index, [x - width / 2, top], width, bottom - top),
          ...whisker(point, x, axes, size),
        ],
        labels: textsFit ? [{ text: point.text, x, y, size: textSize, anchor: "middle", paint: "ink" }] : [],
      };
    }),
  );
}

function stacks(chart: Chart, axes: Axes, size: number): Partial<Marks>[] {
  const width = Math.min(axes.slot * 0.8, size * 5);
  return chart.categories.map((_, category) => {
    let below = 0;
    const shapes = chart.series.map(({ points }, index) => {
      const bottom = axes.yOf(below);
      below += points[category]?.value ?? 0;
      const top = axes.yOf(below);
      return seriesBar(index, [axes.xOf(category) - width / 2, top], width, bottom - top);
    });
    return { shapes };
  });
}

const PLOTTERS = { lines, bars, stack: stacks };

export function layoutChart(chart: Chart, frame: Frame): Drawing {
  if (chart.kind === "heat") return layoutHeat(chart, frame);
  const { width, fontSize } = frame;
  const key = legend(chart, width, fontSize);
  const height = frame.height ?? key.height + Math.max(width * 0.45, fontSize * 17);
  const axes = layoutAxes(chart, width, key.height, height, fontSize);
  return { width, height, ...joinMarks([key, axes, ...PLOTTERS[chart.kind](chart, axes, fontSize)]) };
}
