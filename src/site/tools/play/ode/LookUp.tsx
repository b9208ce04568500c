import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playingDeck, type PlayingCard } from "../../../../cards/playing-card.ts";
import type { Attribute, OdeRules } from "../../../../games/ode/ruleset.ts";
import { explainCard } from "../../../../games/ode/wording/card-notes.ts";
import { CardLookUp } from "../CardLookUp.tsx";
import { Check, Segments } from "../../parts/fields.tsx";
import type { GameProps } from "../table-kit.ts";
import { attributeOptions } from "./SideFields.tsx";

export function LookUp({ game }: GameProps): JSX.Element {
  const [attribute, setAttribute] = useState<Attribute>("fighting");
  const [skill, setSkill] = useState(false);
  return (
    <CardLookUp<PlayingCard>
      cards={[...new Set(playingDeck(1, true))]}
      explain={(card) => explainCard(card, { attribute, skill }, game.rules as OdeRules, game.labels)}
    >
      <Segments
        label="On a check of"
        options={attributeOptions(game.labels)}
        value={attribute}
        onChange={setAttribute}
      />
      <Check label="A skill applies" checked={skill} onChange={setSkill} />
    </CardLookUp>
  );
}
