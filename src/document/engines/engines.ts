import { colorsParts } from "./colors/parts.ts";
import type { EngineParts } from "./engine-parts.ts";
import { odeParts } from "./ode/parts.ts";

const ENGINES: readonly EngineParts[] = [odeParts, colorsParts];

export function findEngine(id: string | undefined): EngineParts | undefined {
  return ENGINES.find(({ ruleset }) => ruleset.id === id);
}
