import { colorsLadder } from "./colors/ladder.ts";
import { colorsParts } from "./colors/parts.ts";
import { colorsTableExamples } from "./colors/table-examples.ts";
import { colorsTables } from "./colors/tables.ts";
import { colorsRuleTexts } from "./colors/wording.ts";
import type { EngineParts, LargeParts } from "./engine-parts.ts";
import { odeLadder } from "./ode/ladder.ts";
import { odeParts } from "./ode/parts.ts";
import { odeTableExamples } from "./ode/table-examples.ts";
import { odeTables } from "./ode/tables.ts";
import { odeRuleTexts } from "./ode/wording.ts";

type WholeEngine = EngineParts & LargeParts;

const ENGINES: readonly WholeEngine[] = [
  { ...odeParts, ...odeTableExamples, ruleTexts: odeRuleTexts, tables: odeTables, ladder: odeLadder },
  {
    ...colorsParts,
    ...colorsTableExamples,
    ruleTexts: colorsRuleTexts,
    tables: colorsTables,
    ladder: colorsLadder,
  },
];

export function findEngine(id: string | undefined): WholeEngine | undefined {
  return ENGINES.find(({ ruleset }) => ruleset.id === id);
}
