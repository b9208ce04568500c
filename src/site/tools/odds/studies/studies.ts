import type { Study } from "../study.ts";
import { COLORS_STUDIES } from "./colors.ts";
import { DECK_STUDIES } from "./deck.ts";
import { ODE_STUDIES } from "./ode.ts";
import { ODE_SIMULATIONS } from "./ode-simulations.ts";

const BY_ENGINE: Readonly<Record<string, readonly Study[]>> = {
  ode: [...ODE_STUDIES, ...ODE_SIMULATIONS],
  colors: COLORS_STUDIES,
};

/** With no engine, there is only a deck to ask about. */
export function studiesOf(engine: string | undefined): readonly Study[] {
  return BY_ENGINE[engine ?? ""] ?? DECK_STUDIES;
}
