import type { EngineParts, ExampleParts } from "./engine-parts.ts";

type Playable = "Example" | "Deal";

// A deal needs the whole table, which most pages can do without.
const EXAMPLES: Readonly<Record<string, Record<Playable, () => Promise<ExampleParts>>>> = {
  ode: {
    Example: async () => (await import("./ode/examples.ts")).odeExamples,
    Deal: async () => (await import("./ode/deals.ts")).odeDeals,
  },
  colors: {
    Example: async () => (await import("./colors/examples.ts")).colorsExamples,
    Deal: async () => (await import("./colors/deals.ts")).colorsDeals,
  },
};

const ENGINES: Readonly<Record<string, () => Promise<EngineParts>>> = {
  ode: async () => (await import("./ode/parts.ts")).odeParts,
  colors: async () => (await import("./colors/parts.ts")).colorsParts,
};

/** For browsers, which load one engine and no more of it than they need. */
export async function loadExamples(
  id: string | undefined,
  component: Playable,
): Promise<ExampleParts | undefined> {
  return EXAMPLES[id ?? ""]?.[component]();
}

export async function loadEngine(id: string | undefined): Promise<EngineParts | undefined> {
  return ENGINES[id ?? ""]?.();
}
