import type { JSX } from "preact";
import { toNumber, type Fraction } from "../../../odds/fraction.ts";
import { formatPercent } from "../../../odds/percent.ts";
import { ChanceBar } from "../../ui/ChanceBar.tsx";

export function ChanceCell({ chance }: { readonly chance: Fraction }): JSX.Element {
  return (
    <td>
      {formatPercent(chance)}
      <ChanceBar share={toNumber(chance)} />
    </td>
  );
}
