import type { TableEvent } from "../../../../games/colors/events.ts";
import type { Move } from "../../../../games/colors/moves.ts";
import { ACTIONS, type Action, type ColorsRules } from "../../../../games/colors/ruleset.ts";
import type { Table } from "../../../../games/colors/table.ts";
import { actionLabel } from "../../../../games/colors/wording/actions.ts";
import type { Labels } from "../../../../games/ruleset.ts";
import type { DeckLook } from "../../parts/Face.tsx";
import type { Option } from "../../parts/fields.tsx";
import type { BoardProps } from "../table-kit.ts";

export type ColorsProps = BoardProps<Table, Move, TableEvent>;

export function lookOf({ deck }: ColorsRules): DeckLook {
  return deck === "playingSingle" ? "playing" : deck;
}

export function actionOptions(labels: Labels): Option<Action>[] {
  return ACTIONS.map((value) => ({ value, label: actionLabel(value, labels) }));
}

export function proficiencyOptions(labels: Labels): Option<Action | undefined>[] {
  return [{ value: undefined, label: "None" }, ...actionOptions(labels)];
}
