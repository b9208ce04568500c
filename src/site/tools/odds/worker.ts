import type { Labels, Rules } from "../../../games/ruleset.ts";
import { formatProblem, isInputError } from "../../../input/input-error.ts";
import { capitalised } from "../../../input/words.ts";
import type { Values } from "./controls.ts";
import { studiesOf } from "./studies/studies.ts";
import type { Report } from "./study.ts";

export interface Job {
  readonly engine?: string;
  readonly study: string;
  readonly values: Values;
  /** One report is made for each. */
  readonly ruleSets: readonly Rules[];
  readonly labels: Labels;
}

export type Outcome = { readonly report: Report } | { readonly fault: string };
export type Reply = { readonly progress: number } | { readonly outcomes: readonly Outcome[] };

const MS_BETWEEN_REPORTS = 100;

function outcomeOf({ engine, study, values, ruleSets, labels }: Job, rules: Rules, place: number): Outcome {
  let reported = performance.now();
  function onProgress(done: number, total: number): void {
    if (performance.now() - reported < MS_BETWEEN_REPORTS) return;
    reported = performance.now();
    postMessage({ progress: (place + done / total) / ruleSets.length } satisfies Reply);
  }
  const found = studiesOf(engine).find(({ id }) => id === study);
  if (!found) throw new Error(`There is no study "${study}".`);
  try {
    return { report: found.run(values, { rules, labels, onProgress }) };
  } catch (error) {
    if (!isInputError(error)) throw error;
    // The fields of a question mean nothing to someone who moved a slider.
    const problems = error.problems.map((problem) =>
      problem.place.startsWith("field") ? { ...problem, place: "" } : problem,
    );
    return { fault: problems.map((problem) => capitalised(formatProblem(problem))).join("\n") };
  }
}

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  postMessage({ outcomes: job.ruleSets.map((rules, place) => outcomeOf(job, rules, place)) } satisfies Reply);
});
