import type { Chart } from "../../../document/charts/chart.ts";
import type { Table } from "../../../document/tree.ts";
import type { Labels, Rules } from "../../../games/ruleset.ts";
import type { OnProgress } from "../../../odds/progress.ts";
import type { Control, ValuesOf } from "./controls.ts";

export interface Headline {
  readonly label: string;
  readonly value: string;
  readonly detail?: string;
}

export interface NotedChart {
  readonly chart: Chart;
  readonly note?: string;
}

/** Plain data, so that it can come back from a worker. */
export interface Report {
  readonly headlines: readonly Headline[];
  readonly table?: Table;
  readonly charts: readonly NotedChart[];
  readonly note?: string;
}

export interface Setting<R extends Rules = Rules> {
  readonly rules: R;
  readonly labels: Labels;
  readonly onProgress: OnProgress;
}

export type Controls = Readonly<Record<string, Control>>;

/** One thing to find out on an odds page. Its id and the names of its controls stand in links, so they never change. */
export interface Study<C extends Controls = Controls, R extends Rules = Rules> {
  readonly id: string;
  readonly title: string;
  readonly lead: string;
  readonly controls: C;
  run(values: ValuesOf<C>, setting: Setting<R>): Report;
}

/** For one engine's rules, a function that types a study's values from its controls. */
export function studyFor<R extends Rules>(): <C extends Controls>(study: Study<C, R>) => Study {
  return (study) => study as unknown as Study;
}
