import type { EngineParts, ExampleParts } from "./engine-parts.ts";

/** Lightest first: most pages do without the engine's whole table. */
const EXAMPLES: Readonly<Record<string, readonly (() => Promise<ExampleParts>)[]>> = {
  ode: [
    async () => (await import("./ode/examples.ts")).odeExamples,
    async () => (await import("./ode/table-examples.ts")).odeTableExamples,
  ],
  colors: [
    async () => (await import("./colors/examples.ts")).colorsExamples,
    async () => (await import("./colors/table-examples.ts")).colorsTableExamples,
  ],
};

const ENGINES: Readonly<Record<string, () => Promise<EngineParts>>> = {
  ode: async () => (await import("./ode/parts.ts")).odeParts,
  colors: async () => (await import("./colors/parts.ts")).colorsParts,
};

/** For browsers, which load one engine and no more of it than a kind of example needs. Absent if it is not live. */
export async function loadExamples(id: string | undefined, kind: string): Promise<ExampleParts | undefined> {
  for (const load of EXAMPLES[id ?? ""] ?? []) {
    const examples = await load();
    if (examples.desks[kind]) return examples;
  }
  return undefined;
}

export async function loadEngine(id: string | undefined): Promise<EngineParts | undefined> {
  return ENGINES[id ?? ""]?.();
}
