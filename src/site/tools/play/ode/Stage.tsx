import type { JSX } from "preact";
import { odeStep } from "../../../../document/engines/ode/steps.ts";
import type { Step as Line } from "../../../../document/tree.ts";
import type { Labels } from "../../../../games/ruleset.ts";
import type { Step } from "../../../../games/ode/steps.ts";
import type { Named, TableEvent } from "../../../../games/ode/table/events.ts";
import { decidingSeat, pileOf } from "../../../../games/ode/table/state.ts";
import { describeEvent } from "../../../../games/ode/wording/events.ts";
import { underHeadings } from "../Workings.tsx";
import { Felt } from "../Felt.tsx";
import { Outcome, SideCards } from "./Outcome.tsx";
import type { OdeProps } from "./props.ts";

type Opening = Extract<TableEvent, { kind: "check" | "oppose" | "improving" }>;

export interface LatestCheck {
  readonly opening: Opening;
  readonly steps: readonly Extract<TableEvent, { kind: "step" }>[];
}

/** The check that is being made, or else the last one of this game session. */
export function latestCheck(events: readonly TableEvent[]): LatestCheck | undefined {
  const start = events.findLastIndex(({ kind }) =>
    ["check", "oppose", "improving", "newSession"].includes(kind),
  );
  const opening = events[start];
  if (!opening || opening.kind === "newSession") return undefined;
  return { opening: opening as Opening, steps: events.slice(start).filter((event) => event.kind === "step") };
}

/** The check as a sum, under a heading for each side. */
export function sumOf({ opening, steps }: LatestCheck, labels: Labels): Line[] {
  if (opening.kind !== "oppose") return steps.map(({ step }) => odeStep(step, labels));
  const names = { actor: opening.who.name, opponent: opening.opponent.name };
  const headingOf = ({ who, step }: LatestCheck["steps"][number]): string =>
    step.kind === "opposedResult" || step.kind === "damage" ? "Result" : who.name;
  return underHeadings(steps, headingOf, ({ step }) => odeStep(step, labels, names));
}

export function Stage({
  game,
  table,
  check,
}: Pick<OdeProps, "game" | "table"> & { readonly check?: LatestCheck }): JSX.Element {
  const { deck, discards, spent } = pileOf(table, decidingSeat(table));
  const felt = {
    look: "playing",
    deckLabel: table.rules.personalDecks ? "Your deck" : "Deck",
    deck,
    discards,
    out: spent,
  } as const;
  if (!check) {
    return (
      <Felt {...felt}>
        <p class="play-scene">
          The cards are dealt. Set the scene, and make a check when something is in doubt.
        </p>
      </Felt>
    );
  }
  const { opening, steps } = check;
  const stepsOf = ({ id }: Named): Step[] => steps.filter(({ who }) => who.id === id).map(({ step }) => step);
  const sides = opening.kind === "oppose" ? [opening.who, opening.opponent] : [opening.who];
  return (
    <Felt {...felt}>
      <p class="play-scene">{describeEvent(opening, game.labels)}</p>
      <div class="play-sides">
        {sides.map((side) => (
          <SideCards title={side.name} steps={stepsOf(side)} />
        ))}
      </div>
      <Outcome steps={steps.map(({ step }) => step)} />
    </Felt>
  );
}
