import type { ExampleParts } from "../engine-parts.ts";
import { odeExamples } from "./examples.ts";
import { handsDesk } from "./hands-desk.ts";
import { roundDesk } from "./round-desk.ts";

export const odeTableExamples: ExampleParts = {
  ...odeExamples,
  desks: { ...odeExamples.desks, "ode.deal.hands": handsDesk, "ode.deal.turns": roundDesk },
};
