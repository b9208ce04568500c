import type { Job, Reply } from "./worker.ts";

/** A worker keeps what it has worked out, so one that is nearly done is worth waiting for. */
const PATIENCE_MS = 700;
const BROKEN = "The odds could not be worked out. Reload the page and try again.";

export interface JobRunner {
  /** Only the newest job matters: one that waits is dropped, and one that takes long is stopped. */
  run(job: Job): void;
  stop(): void;
}

export function startJobRunner(onReply: (reply: Reply, job: Job) => void): JobRunner {
  let worker: Worker | undefined;
  let running: Job | undefined;
  let waiting: Job | undefined;
  let patience: ReturnType<typeof setTimeout> | undefined;
  let hasSpoken = false;

  function stop(): void {
    clearTimeout(patience);
    worker?.terminate();
    worker = running = undefined;
    hasSpoken = false;
  }

  function receive(reply: Reply): void {
    const job = running;
    hasSpoken = true;
    if (job) onReply(reply, job);
    if ("outcomes" in reply) running = undefined;
    advance();
  }

  function startWorker(): Worker {
    const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    started.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
    started.onerror = () => receive({ outcomes: [{ fault: BROKEN }] });
    return started;
  }

  function advance(): void {
    if (!waiting) return;
    if (running) {
      // A worker that is still loading would only be replaced by another that has to load.
      if (hasSpoken) patience ??= setTimeout(giveUp, PATIENCE_MS);
      return;
    }
    clearTimeout(patience);
    [running, waiting, patience] = [waiting, undefined, undefined];
    (worker ??= startWorker()).postMessage(running);
  }

  function giveUp(): void {
    stop();
    advance();
  }

  return {
    run(job) {
      waiting = job;
      advance();
    },
    stop,
  };
}
