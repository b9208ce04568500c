import type { EngineParts, ExampleParts } from "./engine-parts.ts";

const EXAMPLES: Readonly<Record<string, () => Promise<ExampleParts>>> = {
  ode: async () => (await import("./ode/examples.ts")).odeExamples,
  colors: async () => (await import("./colors/examples.ts")).colorsExamples,
};

const ENGINES: Readonly<Record<string, () => Promise<EngineParts>>> = {
  ode: async () => (await import("./ode/parts.ts")).odeParts,
  colors: async () => (await import("./colors/parts.ts")).colorsParts,
};

/** For browsers, which load one engine and no more of it than they need. */
export async function loadExamples(id: string | undefined): Promise<ExampleParts | undefined> {
  return EXAMPLES[id ?? ""]?.();
}

export async function loadEngine(id: string | undefined): Promise<EngineParts | undefined> {
  return ENGINES[id ?? ""]?.();
}
