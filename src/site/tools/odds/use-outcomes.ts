import { useEffect, useMemo, useState } from "preact/hooks";
import { startJobRunner } from "./job-runner.ts";
import type { Job, Outcome } from "./worker.ts";

export interface Outcomes {
  /** The latest for this study. They stay on show while newer ones are worked out. */
  readonly outcomes?: readonly Outcome[];
  readonly busy: boolean;
  readonly progress?: number;
}

export function useOutcomes(job: Job | undefined): Outcomes {
  const [done, setDone] = useState<{ job: Job; outcomes: readonly Outcome[] }>();
  const [progress, setProgress] = useState<number>();
  const runner = useMemo(
    () =>
      startJobRunner((reply, answered) => {
        setProgress("progress" in reply ? reply.progress : undefined);
        if ("outcomes" in reply) setDone({ job: answered, outcomes: reply.outcomes });
      }),
    [],
  );
  const key = JSON.stringify(job);
  useEffect(() => job && runner.run(job), [key]);
  useEffect(() => runner.stop, []);
  return {
    outcomes: done?.job.study === job?.study ? done?.outcomes : undefined,
    busy: !done || JSON.stringify(done.job) !== key,
    progress,
  };
}
