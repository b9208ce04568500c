import type { Game } from "../../project/game.ts";

interface EngineLook {
  /** The hand on its cover. */
  readonly hand: readonly string[];
  /** The colours of the band under its headings, where it has some besides its theme's. */
  readonly band?: readonly string[];
}

const LOOKS: Readonly<Record<string, EngineLook>> = {
  ode: { hand: ["7C", "KS", "QD", "10H", "AS"] },
  colors: {
    hand: ["red-7", "yellow-skip", "green-3", "blue-9", "wild"],
    band: ["#d23c2f", "#e9ae12", "#23864f", "#1f5fae"],
  },
};

export function lookOf({ engine }: Game): EngineLook | undefined {
  return engine === undefined ? undefined : LOOKS[engine];
}

/** A CSS background for the band. */
export function bandOf(game: Game | undefined): string {
  const colors = game && lookOf(game)?.band;
  if (!colors) return "linear-gradient(var(--dp-secondary) 0 0)";
  return `linear-gradient(90deg,${colors.map((color, index) => `${color} 0 ${((index + 1) * 100) / colors.length}%`).join()})`;
}
