import { anyCardView } from "../../../../document/engines/any-card-view.ts";
import { cardBack } from "../../../../document/engines/playing-card-view.ts";
import { deckCards } from "../../../../games/colors/decks.ts";
import type { TableEvent } from "../../../../games/colors/events.ts";
import type { Move } from "../../../../games/colors/moves.ts";
import { play } from "../../../../games/colors/play.ts";
import { colorsRuleset } from "../../../../games/colors/ruleset.ts";
import { startTable, type Table, type TableSetup } from "../../../../games/colors/table.ts";
import { describeEvent } from "../../../../games/colors/wording/events.ts";
import { resolveRules, type Labels } from "../../../../games/ruleset.ts";
import type { Frame, LogLine, TableKit } from "../table-kit.ts";
import { Board } from "./Board.tsx";
import { LookUp } from "./LookUp.tsx";
import { promptFor } from "./prompts.ts";
import { lookOf } from "./props.ts";
import { RealCards } from "./RealCards.tsx";
import { Roster } from "./Roster.tsx";
import { Setup } from "./Setup.tsx";

function eventLines(event: TableEvent, table: Table, labels: Labels): LogLine[] {
  const kind =
    event.kind === "challenge"
      ? "heading"
      : ["settled", "session-over"].includes(event.kind)
        ? "result"
        : "event";
  const line: LogLine = { kind, text: describeEvent(event, table, labels) };
  const prompt = promptFor(event, table.rules);
  return prompt ? [line, { kind: "event", text: `${prompt.title}: ${prompt.text}.` }] : [line];
}

/** The cards turned for a challenge come before it, but belong under its heading. */
function logLines({ events, table }: Frame<Table, TableEvent>, labels: Labels): LogLine[] {
  const lines = events.flatMap((event) => eventLines(event, table, labels));
  return [
    ...lines.filter(({ kind }) => kind === "heading"),
    ...lines.filter(({ kind }) => kind !== "heading"),
  ];
}

export const colorsKit: TableKit<Table, Move, TableEvent> = {
  start: (setup, seed, rules) => ({
    table: startTable({ ...(setup as TableSetup), seed, rules: resolveRules(colorsRuleset, rules) }),
    events: [],
  }),
  play,
  logLines,
  deciding: (table) => table.up,
  faces(rules) {
    const inForce = resolveRules(colorsRuleset, rules);
    return [cardBack(lookOf(inForce)), ...deckCards(inForce.deck).map(anyCardView)];
  },
  hands: (table) => table.players.length,
  Setup,
  Board,
  Roster,
  RealCards,
  LookUp,
};
