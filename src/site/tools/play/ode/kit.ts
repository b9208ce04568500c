import { playingDeck } from "../../../../cards/playing-card.ts";
import { cardBack, playingCardView } from "../../../../document/engines/playing-card-view.ts";
import type { OdeRules } from "../../../../games/ode/ruleset.ts";
import type { TableEvent } from "../../../../games/ode/table/events.ts";
import type { Move } from "../../../../games/ode/table/moves.ts";
import { play } from "../../../../games/ode/table/play.ts";
import { newTable } from "../../../../games/ode/table/setup.ts";
import { decidingSeat, type Table } from "../../../../games/ode/table/state.ts";
import { setupSchema } from "../../../../games/ode/table/table-schema.ts";
import { describeEvent } from "../../../../games/ode/wording/events.ts";
import type { LogLine, TableKit } from "../table-kit.ts";
import { Board } from "./Board.tsx";
import { LookUp } from "./LookUp.tsx";
import { RealCards } from "./RealCards.tsx";
import { Roster } from "./Roster.tsx";
import { Setup } from "./Setup.tsx";

function lineKind(event: TableEvent): LogLine["kind"] {
  if (event.kind === "turn") return "heading";
  const settles =
    event.kind === "step" && ["result", "opposedResult", "improvement"].includes(event.step.kind);
  return settles || event.kind === "condition" ? "result" : "event";
}

export const odeKit: TableKit<Table, Move, TableEvent> = {
  start: (setup, seed, rules) =>
    newTable(setupSchema.parse({ ...(setup as object), seed, rules: rules as OdeRules })),
  play,
  logLines: ({ events }, labels) =>
    events.map((event) => ({ kind: lineKind(event), text: describeEvent(event, labels) })),
  deciding: decidingSeat,
  faces: (rules) => [cardBack("playing"), ...playingDeck(1, (rules as OdeRules).jokers).map(playingCardView)],
  hands: (table) => table.seats.length,
  Setup,
  Board,
  Roster,
  RealCards,
  LookUp,
};
