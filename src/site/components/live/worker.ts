import type { Kind } from "../../../ask/kinds.ts";
import { loadAnswerer } from "../../../ask/load-answerer.ts";
import { modelOf, type Model } from "../../../document/components/models.ts";
import type { Context } from "../../../document/context.ts";
import { loadEngine } from "../../../document/engines/load-engine.ts";
import type { LivePart } from "../part.ts";

type Job = Pick<LivePart, "use" | "game">;

export type Request = readonly Job[];

export interface Reply {
  readonly index: number;
  /** Absent if it could not be worked out. */
  readonly model?: Model;
}

function asksQuestions({ use }: Job): boolean {
  return use.name === "Ladder" || "question" in use.props;
}

async function run({ use, game }: Job): Promise<Model> {
  const engine = await loadEngine(game.engine, use.name);
  const kind =
    "question" in use.props
      ? use.props.question.ask
      : use.name === "Ladder"
        ? engine?.ladderFor.asks
        : undefined;
  const answer = kind === undefined ? () => ({}) : await loadAnswerer(kind as Kind);
  return modelOf(use, { game, engine, answer: answer as Context["answer"] });
}

// Words come first, so that no simulation holds up the text of a rule.
self.onmessage = async ({ data: jobs }: MessageEvent<Request>) => {
  const queue = [...jobs.entries()].sort(
    ([, a], [, b]) => Number(asksQuestions(a)) - Number(asksQuestions(b)),
  );
  for (const [index, job] of queue) {
    const model = await run(job).catch((error: unknown) => void console.error(error));
    self.postMessage({ index, model } satisfies Reply);
  }
};
