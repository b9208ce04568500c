import type { EngineParts, ExampleParts, LargeParts } from "./engine-parts.ts";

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

/** By engine, and then by the component that needs the part. */
const LARGE_PARTS: Readonly<Record<string, Readonly<Record<string, () => Promise<Partial<LargeParts>>>>>> = {
  ode: {
    Rule: async () => ({ ruleTexts: (await import("./ode/wording.ts")).odeRuleTexts }),
    Table: async () => ({ tables: (await import("./ode/tables.ts")).odeTables }),
    Ladder: async () => ({ ladder: (await import("./ode/ladder.ts")).odeLadder }),
  },
  colors: {
    Rule: async () => ({ ruleTexts: (await import("./colors/wording.ts")).colorsRuleTexts }),
    Table: async () => ({ tables: (await import("./colors/tables.ts")).colorsTables }),
    Ladder: async () => ({ ladder: (await import("./colors/ladder.ts")).colorsLadder }),
  },
};

/** For browsers, which load one engine and no more of it than a kind of example needs. Absent if it is not live. */
export async function loadExamples(id: string | undefined, kind: string): Promise<ExampleParts | undefined> {
  for (const load of EXAMPLES[id ?? ""] ?? []) {
    const examples = await load();
    if (examples.desks[kind]) return examples;
  }
  return undefined;
}

export async function loadEngine(
  id: string | undefined,
  component: string,
): Promise<EngineParts | undefined> {
  const [parts, large] = await Promise.all([ENGINES[id ?? ""]?.(), LARGE_PARTS[id ?? ""]?.[component]?.()]);
  return parts && { ...parts, ...large };
}
