import { FORMAT } from "../../store/format.ts";
import type { TableRules } from "../../store/visitor-rules.ts";

/** The file that `--rules` takes. It names every switch, so it means the same whatever a game.yaml sets. */
export function rulesFileText(engine: string, { rules, notes }: TableRules): string {
  return `${JSON.stringify({ format: FORMAT, [engine]: rules, notes: { [engine]: notes } }, undefined, 2)}\n`;
}
