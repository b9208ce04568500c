import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../../../cards/card.ts";
import { setChallenge } from "../../../../games/colors/challenge.ts";
import { distinctCards } from "../../../../games/colors/decks.ts";
import type { Action, ColorsRules } from "../../../../games/colors/ruleset.ts";
import { emptyTally, scoreCard } from "../../../../games/colors/score.ts";
import { actionLabel } from "../../../../games/colors/wording/actions.ts";
import { cardNote, cardTitle } from "../../../../games/colors/wording/card-note.ts";
import { cardEffect } from "../../../../games/colors/wording/steps.ts";
import { CardLookUp } from "../CardLookUp.tsx";
import { Segments, Select } from "../../parts/fields.tsx";
import type { GameProps } from "../table-kit.ts";
import { actionOptions, proficiencyOptions } from "./props.ts";

export function LookUp({ game }: GameProps): JSX.Element {
  const { labels } = game;
  const rules = game.rules as ColorsRules;
  const [action, setAction] = useState<Action>("fighting");
  const [proficiency, setProficiency] = useState<Action>();

  function explain(card: Card): string[] {
    const challenge = setChallenge(0, action);
    const step = scoreCard(challenge, emptyTally(challenge), { card, proficiency }, rules);
    return [
      `${cardTitle(card, rules, labels)}. ${cardNote(card, rules, labels)}`,
      `On a ${actionLabel(action, labels)} challenge: ${cardEffect(step, labels)}`,
    ];
  }

  return (
    <CardLookUp cards={distinctCards(rules.deck)} explain={explain}>
      <Segments
        label="On a challenge of"
        options={actionOptions(labels)}
        value={action}
        onChange={setAction}
      />
      <Select
        label="Your proficiency"
        options={proficiencyOptions(labels)}
        value={proficiency}
        onChange={setProficiency}
      />
    </CardLookUp>
  );
}
