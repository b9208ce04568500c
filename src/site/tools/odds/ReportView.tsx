import type { JSX } from "preact";
import type { Theme } from "../../../project/game.ts";
import { TableView } from "../../components/draw/TableView.tsx";
import { ChartView } from "../../components/parts/ChartView.tsx";
import { download, safeFileName } from "../../ui/download.ts";
import { Notice } from "../../ui/Notice.tsx";
import { chartCsv } from "./chart-csv.ts";
import { chartPicture } from "./chart-picture.ts";
import type { NotedChart } from "./study.ts";
import type { Outcome } from "./worker.ts";

interface Credit {
  readonly theme: Theme;
  /** What a picture needs to stand alone: the game and its rules. */
  readonly smallPrint: string;
  /** "Before" or "After", in a comparison. */
  readonly side?: string;
}

function ChartWithDownloads({
  noted,
  theme,
  smallPrint,
  side,
}: Credit & { readonly noted: NotedChart }): JSX.Element {
  const chart = side ? { ...noted.chart, title: `${side}: ${noted.chart.title}` } : noted.chart;
  const name = safeFileName(chart.title);
  const savePicture = async (): Promise<void> =>
    download(`${name}.png`, await chartPicture({ ...noted, chart }, theme, smallPrint), "image/png");
  return (
    <div class="odds-chart">
      <ChartView chart={chart} note={noted.note} />
      <div class="dp-row">
        <button type="button" class="dp-button dp-small dp-quiet" onClick={savePicture}>
          Save picture<span class="sr-only"> of {chart.title}</span>
        </button>
        <button
          type="button"
          class="dp-button dp-small dp-quiet"
          onClick={() => download(`${name}.csv`, chartCsv(chart), "text/csv")}
        >
          Save CSV<span class="sr-only"> of {chart.title}</span>
        </button>
      </div>
    </div>
  );
}

export function Headlines({
  outcome,
  heading,
}: {
  readonly outcome: Outcome;
  readonly heading?: string;
}): JSX.Element {
  return (
    <div class="odds-answer">
      {heading && <h3>{heading}</h3>}
      {"fault" in outcome ? (
        <Notice tone="error">
          <p>{outcome.fault}</p>
        </Notice>
      ) : (
        outcome.report.headlines.length > 0 && (
          <dl class="odds-headlines">
            {outcome.report.headlines.map(({ label, value, detail }) => (
              <div>
                <dt>{label}</dt>
                <dd class="odds-figure">{value}</dd>
                {detail && <dd class="odds-detail">{detail}</dd>}
              </div>
            ))}
          </dl>
        )
      )}
    </div>
  );
}

/** The tables and charts of one report or two. Two stand in pairs, each beside its like. */
export function Details({
  outcomes,
  credits,
}: {
  readonly outcomes: readonly Outcome[];
  readonly credits: readonly Credit[];
}): JSX.Element {
  const reports = outcomes.flatMap((outcome, place) => {
    const credit = credits[place];
    return "report" in outcome && credit ? [{ report: outcome.report, credit }] : [];
  });
  const [first] = reports;
  return (
    <>
      <div class="odds-sides">
        {reports.map(
          ({ report: { table }, credit: { side } }) =>
            table && <TableView table={side ? { ...table, caption: `${side}: ${table.caption}` } : table} />,
        )}
      </div>
      {first?.report.charts.map(({ chart }, index) => (
        <div class={chart.kind === "heat" ? "dp-stack" : "odds-sides"}>
          {reports.map(
            ({ report, credit }) =>
              report.charts[index] && <ChartWithDownloads noted={report.charts[index]} {...credit} />,
          )}
        </div>
      ))}
      {first?.report.note && <p class="dp-hint">{first.report.note}</p>}
    </>
  );
}
