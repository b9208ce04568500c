import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cardName, type Card } from "../../../../cards/card.ts";
import { needsName, roleOf } from "../../../../games/colors/card-role.ts";
import { MAX_RATING } from "../../../../games/colors/challenge.ts";
import { distinctCards } from "../../../../games/colors/decks.ts";
import type { Action, ColorsRules } from "../../../../games/colors/ruleset.ts";
import type { PileCard } from "../../../../games/colors/score.ts";
import { colorsStep } from "../../../../document/engines/colors/steps.ts";
import { Face } from "../../parts/Face.tsx";
import { AddCard } from "../../parts/AddCard.tsx";
import { Result } from "../Workings.tsx";
import { checkedAnswer } from "../checked-answer.ts";
import { MoveButton } from "../Decision.tsx";
import { Check, NumberField, Segments, Select } from "../../parts/fields.tsx";
import type { GameProps } from "../table-kit.ts";
import { actionOptions, proficiencyOptions } from "./props.ts";
import { OutcomeLine } from "./Stage.tsx";

const MIDDLING_RATING = 5;

interface PileEntryProps extends GameProps {
  readonly played: PileCard;
  readonly onChange: (played: PileCard) => void;
  readonly onRemove: () => void;
}

function PileEntry({ game, played, onChange, onRemove }: PileEntryProps): JSX.Element {
  return (
    <li class="play-entry">
      <Face card={played.card} />
      <div class="play-inline">
        <Select
          label="Its player’s proficiency"
          options={proficiencyOptions(game.labels)}
          value={played.proficiency}
          onChange={(proficiency) => onChange({ ...played, proficiency })}
        />
        {played.names && (
          <Select
            label="Named as"
            options={actionOptions(game.labels)}
            value={played.names}
            onChange={(names) => onChange({ ...played, names })}
          />
        )}
        <MoveButton onClick={onRemove}>
          Remove<span class="sr-only"> {cardName(played.card)}</span>
        </MoveButton>
      </div>
    </li>
  );
}

export function RealCards({ game }: GameProps): JSX.Element {
  const rules = game.rules as ColorsRules;
  const [rating, setRating] = useState(MIDDLING_RATING);
  const [action, setAction] = useState<Action>("fighting");
  const [matching, setMatching] = useState<Action[]>([]);
  const [pile, setPile] = useState<PileCard[]>([]);

  function result(): JSX.Element {
    if (pile.length === 0) return <Result waiting="Enter the cards in the order that they were played." />;
    const checked = checkedAnswer<"colors.score">({
      ask: "colors.score",
      rating,
      action,
      matching,
      pile,
      rules,
    });
    if ("fault" in checked) return <Result fault={checked.fault} />;
    const { steps, outcome, total } = checked.answer;
    return (
      <Result steps={steps.map((step) => colorsStep(step, game.labels))}>
        <OutcomeLine outcome={outcome} detail={`${total} against ${rating}`} />
      </Result>
    );
  }

  function add(card: Card): void {
    setPile([...pile, needsName(roleOf(card, rules)) ? { card, names: action } : { card }]);
  }

  return (
    <div class="play-columns even">
      <div class="dp-stack">
        <div class="dp-panel dp-stack">
          <div class="play-inline">
            <Segments
              label="The challenge"
              options={actionOptions(game.labels)}
              value={action}
              onChange={setAction}
            />
            <NumberField label="Rating" min={0} max={MAX_RATING} value={rating} onChange={setRating} />
          </div>
          <fieldset class="play-checks">
            <legend>Added by cards turned for it</legend>
            {actionOptions(game.labels)
              .filter(({ value }) => value !== action)
              .map(({ value, label }) => (
                <Check
                  label={label}
                  checked={matching.includes(value)}
                  onChange={(added) =>
                    setMatching(added ? [...matching, value] : matching.filter((other) => other !== value))
                  }
                />
              ))}
          </fieldset>
        </div>
        <div class="dp-panel dp-stack">
          {pile.length > 0 && (
            <ol class="play-entries" aria-label="Cards played">
              {pile.map((played, place) => (
                <PileEntry
                  game={game}
                  played={played}
                  onChange={(changed) => setPile(pile.with(place, changed))}
                  onRemove={() => setPile(pile.toSpliced(place, 1))}
                />
              ))}
            </ol>
          )}
          <div class="dp-row">
            <AddCard label="Enter a card played" primary cards={distinctCards(rules.deck)} onPick={add} />
            <MoveButton unavailable={pile.length === 0} onClick={() => setPile([])}>
              Clear the cards
            </MoveButton>
          </div>
        </div>
      </div>
      {result()}
    </div>
  );
}
