import type { TableEvent } from "../../../../games/ode/table/events.ts";
import type { Move } from "../../../../games/ode/table/moves.ts";
import type { Table } from "../../../../games/ode/table/state.ts";
import type { BoardProps } from "../table-kit.ts";

export type OdeProps = BoardProps<Table, Move, TableEvent>;
