import type { JSX } from "preact";
import type { Worked } from "../../../document/tree.ts";
import { OutcomeBanner } from "../parts/OutcomeBanner.tsx";
import { StepList } from "../parts/StepList.tsx";
import "./example.css";

interface ReckoningProps {
  readonly worked: Omit<Worked, "groups">;
  readonly then?: string;
  readonly note?: string;
  /** Set where no cards above it carry the set-up. */
  readonly withSetup?: boolean;
}

/** The sum of an example, and what comes of it. */
export function Reckoning({
  worked: { setup, chance, steps, outcome },
  then,
  note,
  withSetup,
}: ReckoningProps): JSX.Element {
  return (
    <div class="reckoning">
      {withSetup && setup && <p class="example-setup">{setup}</p>}
      {steps.length > 0 && <StepList steps={steps} />}
      <div class="reckoning-result">
        <OutcomeBanner outcome={outcome} />
        {then && <p class="example-then">{then}</p>}
        {chance && <p class="example-chance">{chance}</p>}
        {note && <p class="example-note">{note}</p>}
      </div>
    </div>
  );
}
