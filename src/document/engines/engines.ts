import { colorsParts } from "./colors/parts.ts";
import { colorsTableExamples } from "./colors/table-examples.ts";
import type { EngineParts } from "./engine-parts.ts";
import { odeParts } from "./ode/parts.ts";
import { odeTableExamples } from "./ode/table-examples.ts";

const ENGINES: readonly EngineParts[] = [
  { ...odeParts, ...odeTableExamples },
  { ...colorsParts, ...colorsTableExamples },
];

export function findEngine(id: string | undefined): EngineParts | undefined {
  return ENGINES.find(({ ruleset }) => ruleset.id === id);
}
