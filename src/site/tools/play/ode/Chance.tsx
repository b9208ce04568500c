import type { JSX } from "preact";
import type { PlayingCard } from "../../../../cards/playing-card.ts";
import type { Table } from "../../../../games/ode/table/state.ts";
import { formatPercent } from "../../../../odds/percent.ts";
import { chanceNow } from "./chance-now.ts";

export function Chance({
  table,
  play,
}: {
  readonly table: Table;
  readonly play?: readonly PlayingCard[];
}): JSX.Element {
  const odds = chanceNow(table, play);
  return (
    <p class="dp-hint play-chance" role="status">
      {odds && (
        <>
          By the cards that you have seen: <strong>{formatPercent(odds.success)}</strong> to come out on top
          {odds.complication.numerator > 0n && `, ${formatPercent(odds.complication)} for a complication`}.
        </>
      )}
    </p>
  );
}
