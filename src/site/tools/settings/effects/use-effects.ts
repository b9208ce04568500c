import { useEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../../../../games/ruleset.ts";
import type { Game } from "../../../../project/game.ts";
import type { EffectsRequest } from "./switch-effects.ts";
import type { EffectReply } from "./worker.ts";

export interface Effects {
  readonly bySwitch: Readonly<Record<string, EffectReply>>;
  readonly hasFailed: boolean;
}

/** What each switch does to the odds, worked out off the page's thread and filled in as it comes. */
export function useEffects(game: Game, rules: Rules): Effects {
  const worker = useRef<Worker>();
  const [bySwitch, setBySwitch] = useState<Effects["bySwitch"]>({});
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    started.onmessage = ({ data }: MessageEvent<EffectReply>) =>
      setBySwitch((before) => ({ ...before, [data.name]: data }));
    started.onerror = () => setFailed(true);
    worker.current = started;
    return () => started.terminate();
  }, []);
  useEffect(() => {
    worker.current?.postMessage({
      engine: game.engine ?? "",
      rules,
    } satisfies EffectsRequest);
  }, [rules]);
  return { bySwitch, hasFailed };
}
