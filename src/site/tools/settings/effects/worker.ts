import { switchEffects, type EffectsRequest, type SwitchEffect } from "./switch-effects.ts";

export interface EffectReply extends SwitchEffect {
  readonly request: EffectsRequest;
}

let latest: EffectsRequest | undefined;

addEventListener("message", async ({ data: request }: MessageEvent<EffectsRequest>) => {
  latest = request;
  for (const effect of switchEffects(request)) {
    postMessage({ ...effect, request } satisfies EffectReply);
    // Lets a newer request in, which makes the rest of this one pointless.
    await new Promise((resume) => setTimeout(resume));
    if (latest !== request) return;
  }
});
