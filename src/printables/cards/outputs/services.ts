/** The bleed that each print service asks for, in pixels at 300 dpi. */
export const SERVICES = {
  "game-crafter": { title: "The Game Crafter", bleedPixels: 37.5 },
  mpc: { title: "MakePlayingCards", bleedPixels: 36 },
} as const;

export type ServiceName = keyof typeof SERVICES;

export const SERVICE_DPI = 300;

export function serviceBleed(name: ServiceName): number {
  return (SERVICES[name].bleedPixels * 72) / SERVICE_DPI;
}
