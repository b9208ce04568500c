import { heatStrength, type Chart } from "./chart.ts";
import { joinMarks, widest, type Drawing, type Frame, type Label, type Marks } from "./drawing.ts";

export function layoutHeat(chart: Chart, { width, height, fontSize }: Frame): Drawing {
  const { categories, series, seriesLabel = "" } = chart;
  const points = series.flatMap((row) => row.points);
  const left = widest([seriesLabel, ...series.map(({ name }) => name)], fontSize) + fontSize * 0.8;
  const column = (width - left) / Math.max(1, categories.length);
  const needed = widest([...categories, ...points.map(({ text }) => text)], fontSize) + fontSize * 0.45;
  const size = fontSize * Math.min(1, column / needed);
  const top = fontSize * 3.1;
  const row = height === undefined ? fontSize * 1.9 : (height - top) / Math.max(1, series.length);
  const most = chart.unit === "chance" ? 1 : Math.max(1e-9, ...points.map(({ value }) => value));
  const gap = fontSize * 0.08;
  const xOf = (index: number): number => left + column * (index + 0.5);
  const heading = { paint: "ink", bold: true, size: fontSize } as const;
  const side = { ...heading, x: left - fontSize * 0.5, anchor: "end" } as const;

  const headings: Label[] = [
    { ...heading, text: chart.categoryLabel, x: (left + width) / 2, y: fontSize * 0.7, anchor: "middle" },
    {
      text: chart.unit === "chance" ? "in %" : "",
      x: width,
      y: fontSize * 0.7,
      size: fontSize,
      anchor: "end",
      paint: "muted",
    },
    { ...side, text: seriesLabel, y: fontSize * 2.2 },
    ...categories.map((text, index): Label => ({
      ...heading,
      text,
      size,
      x: xOf(index),
      y: fontSize * 2.2,
      anchor: "middle",
    })),
  ];
  const rows = series.map(({ name, points: cells }, rowIndex): Marks => {
    const y = top + row * rowIndex;
    return {
      shapes: cells.map(({ value }, index) => ({
        kind: "box",
        x: left + column * index + gap / 2,
        y,
        width: column - gap,
        height: row - gap,
        paint: "series1",
        strength: heatStrength(value / most),
      })),
      labels: [
        { ...side, text: name, y: y + row / 2 },
        ...cells.map(({ text }, index): Label => ({
          text,
          x: xOf(index),
          y: y + row / 2,
          size,
          anchor: "middle",
          paint: "ink",
          bold: index === chart.marked,
        })),
      ],
    };
  });
  const marks = joinMarks([{ labels: headings.filter(({ text }) => text) }, ...rows]);
  return { width, height: top + row * series.length, ...marks };
}
