import type { JSX } from "preact";
import type { Step } from "../../../../games/ode/steps.ts";
import { figure } from "../../../../games/ode/wording/words.ts";
import { counted } from "../../../../input/words.ts";
import { OutcomeBanner } from "../../../components/parts/OutcomeBanner.tsx";
import { Spread, type Laid } from "../Felt.tsx";

function laid(step: Step): Laid[] {
  if (step.kind === "joker") return [{ card: step.card, caption: "wins" }];
  return step.kind === "card"
    ? [{ card: step.card, caption: `+${step.points}${step.trump ? " trump" : ""}` }]
    : [];
}

/** One side's cards and running total, read from its steps. */
export function SideCards({
  title,
  steps,
}: {
  readonly title: string;
  readonly steps: readonly Step[];
}): JSX.Element {
  const last = steps.findLast((step) => "points" in step);
  const joker = steps.some(({ kind }) => kind === "joker");
  const total = joker ? "Joker" : last && "total" in last ? figure(last.total) : undefined;
  return <Spread title={title} cards={steps.flatMap(laid)} total={total} />;
}

/** The result of a check in a line, once there is one. */
export function Outcome({ steps }: { readonly steps: readonly Step[] }): JSX.Element | null {
  const result = steps.find(
    (step) => step.kind === "result" || step.kind === "opposedResult" || step.kind === "improvement",
  );
  if (!result) return null;
  if (result.kind === "improvement") {
    const rose = result.after > result.before;
    return (
      <OutcomeBanner
        outcome={{
          tone: rose ? "good" : "bad",
          headline: rose ? `Improved to ${result.after}` : "No improvement",
          detail: "",
        }}
      />
    );
  }
  const complications = steps.filter(({ kind }) => kind === "complication").length;
  const damage = steps.find((step) => step.kind === "damage")?.damage;
  const details = [
    result.margin === 0 ? "on a tie" : `by ${Math.abs(result.margin)}`,
    damage ? `${damage} damage` : "",
    complications > 0 ? counted(complications, "complication") : "",
  ];
  const tone = !result.success ? "bad" : complications > 0 ? "mixed" : "good";
  const headline = result.success ? "Success" : "Failure";
  return <OutcomeBanner outcome={{ tone, headline, detail: details.filter(Boolean).join(" · ") }} />;
}
