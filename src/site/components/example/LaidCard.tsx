import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CardView } from "../../../document/tree.ts";
import { CardImage } from "../parts/CardImage.tsx";

/** A card that turns over as it arrives, unless it was there when the page opened. Key it by its face. */
export function LaidCard({
  card,
  arrives,
}: {
  readonly card: CardView;
  readonly arrives: boolean;
}): JSX.Element {
  const [turnsOver] = useState(arrives);
  return (
    <span class={turnsOver ? "laid-card laid-card-new" : "laid-card"}>
      <CardImage card={card} />
    </span>
  );
}
