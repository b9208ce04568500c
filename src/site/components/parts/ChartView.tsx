import type { JSX } from "preact";
import { chartRows, type Chart } from "../../../document/charts/chart.ts";
import { layoutChart } from "../../../document/charts/layout.ts";
import { chartSvg, type Palette } from "../../../document/charts/svg.ts";
import "./chart-view.css";

const WIDE = { width: 660, fontSize: 13 };
const NARROW = { width: 330, fontSize: 12 };
/** A heat table with more columns than this scrolls on a phone, since it cannot be thinned out. */
const MOST_NARROW_COLUMNS = 8;

const pagePalette: Palette = (paint, strength = 1) =>
  strength === 1
    ? `var(--chart-${paint})`
    : `color-mix(in srgb, var(--chart-${paint}) ${Math.round(strength * 100)}%, var(--chart-paper))`;

function Picture({ chart, narrow }: { readonly chart: Chart; readonly narrow?: boolean }): JSX.Element {
  const svg = chartSvg(layoutChart(chart, narrow ? NARROW : WIDE), pagePalette);
  return (
    <div
      class={narrow ? "chart-narrow" : "chart-wide"}
      role="img"
      aria-label={`Chart: ${chart.title}. Its numbers follow.`}
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}

function Numbers({ chart }: { readonly chart: Chart }): JSX.Element {
  const [head = [], ...rows] = chartRows(chart);
  return (
    <div class="dp-scroll" tabIndex={0} role="group" aria-label={`${chart.title}, in numbers`}>
      <table class="dp-table">
        <thead>
          <tr>
            {head.map((name, column) =>
              name === "" ? (
                <td />
              ) : (
                <th scope="col">{column > 0 && chart.seriesLabel ? `${chart.seriesLabel} ${name}` : name}</th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr>
              <th scope="row">{name}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** It is laid out for a phone and for a wide page, and CSS shows the one that fits, so that it needs no script. */
export function ChartView({ chart, note }: { readonly chart: Chart; readonly note?: string }): JSX.Element {
  const scrolls = chart.kind === "heat" && chart.categories.length > MOST_NARROW_COLUMNS;
  return (
    <figure class="chart not-content">
      <figcaption>{chart.title}</figcaption>
      {scrolls ? (
        <div
          class="chart-scroll dp-scroll"
          tabIndex={0}
          role="group"
          aria-label={chart.title}
          data-pagefind-ignore
        >
          <Picture chart={chart} />
        </div>
      ) : (
        <div class="chart-fit" data-pagefind-ignore>
          <Picture chart={chart} />
          <Picture chart={chart} narrow />
        </div>
      )}
      {note && <p class="dp-hint">{note}</p>}
      <details data-pagefind-ignore>
        <summary>Show the numbers</summary>
        <Numbers chart={chart} />
      </details>
    </figure>
  );
}
