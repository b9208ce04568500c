import type { Answerers } from "../games/questions.ts";
import { familyOf, type Answerer, type Family, type Kind } from "./kinds.ts";

const LOADERS: Readonly<Record<Family, () => Promise<Answerers>>> = {
  ode: async () => (await import("../games/ode/answers.ts")).odeAnswers,
  colors: async () => (await import("../games/colors/answers.ts")).colorsAnswers,
  deck: async () => (await import("./deck/answers.ts")).deckAnswers,
};

/** For browsers: what answers a valid question of this kind, without zod or any other engine. */
export async function loadAnswerer<K extends Kind>(kind: K): Promise<Answerer<K>> {
  return (await LOADERS[familyOf(kind)]())[kind] as unknown as Answerer<K>;
}
