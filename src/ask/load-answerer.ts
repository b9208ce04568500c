import type { Answerers } from "../games/questions.ts";
import { familyOf, type Answerer, type Family, type Kind } from "./kinds.ts";

/** Lightest first: a simulation needs the engine's whole table. */
const LOADERS: Readonly<Record<Family, readonly (() => Promise<Answerers>)[]>> = {
  ode: [
    async () => (await import("../games/ode/exact-answers.ts")).odeExactAnswers,
    async () => (await import("../games/ode/answers.ts")).odeAnswers,
  ],
  colors: [
    async () => (await import("../games/colors/exact-answers.ts")).colorsExactAnswers,
    async () => (await import("../games/colors/answers.ts")).colorsAnswers,
  ],
  deck: [async () => (await import("./deck/answers.ts")).deckAnswers],
};

/** For browsers: what answers a valid question of this kind, without zod or any other engine. */
export async function loadAnswerer<K extends Kind>(kind: K): Promise<Answerer<K>> {
  for (const load of LOADERS[familyOf(kind)]) {
    const answerer = (await load())[kind];
    if (answerer) return answerer as unknown as Answerer<K>;
  }
  throw new RangeError(`Nothing answers ${kind}.`);
}
