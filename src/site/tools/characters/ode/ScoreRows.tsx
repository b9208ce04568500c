import type { JSX } from "preact";
import type { Attribute } from "../../../../games/ode/ruleset.ts";
import { attributeRows } from "../../../../games/ode/wording/attributes.ts";
import type { Labels } from "../../../../games/ruleset.ts";
import { AttributeName } from "./AttributeName.tsx";

interface ScoreRowsProps {
  readonly labels: Labels;
  readonly control: (attribute: Attribute, name: string) => JSX.Element;
}

export function ScoreRows({ labels, control }: ScoreRowsProps): JSX.Element {
  return (
    <div>
      {attributeRows(labels).map(({ attribute, name, covers }) => (
        <div key={attribute} class="score-row">
          <span>
            <AttributeName attribute={attribute} labels={labels} />
            <span class="dp-hint">{covers}</span>
          </span>
          {control(attribute, name)}
        </div>
      ))}
    </div>
  );
}
