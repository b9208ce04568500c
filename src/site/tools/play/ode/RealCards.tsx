import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playingDeck, type PlayingCard } from "../../../../cards/playing-card.ts";
import { mayTurn, type Attempt } from "../../../../games/ode/attempt.ts";
import { AVERAGE_SCORE, BASIC_TARGET } from "../../../../games/ode/figures.ts";
import { LIMITS } from "../../../../games/ode/limits.ts";
import { isLegalPlay } from "../../../../games/ode/plays.ts";
import type { OdeRules } from "../../../../games/ode/ruleset.ts";
import type { Step } from "../../../../games/ode/steps.ts";
import { odeStep } from "../../../../document/engines/ode/steps.ts";
import type { Game } from "../../../../project/game.ts";
import { AddCard } from "../../parts/AddCard.tsx";
import { Result, underHeadings } from "../Workings.tsx";
import { checkedAnswer } from "../checked-answer.ts";
import { MoveButton } from "../Decision.tsx";
import { Spread } from "../Felt.tsx";
import { NumberField, Segments } from "../../parts/fields.tsx";
import type { GameProps } from "../table-kit.ts";
import { Outcome } from "./Outcome.tsx";
import { AGAINST, PLAIN_APPROACH, SideFields } from "./SideFields.tsx";

type Entered = Required<Attempt>;

const NOTHING_PLAYED: Entered = { ...PLAIN_APPROACH, value: AVERAGE_SCORE, play: [], turned: [] };

/** Another attribute has other trumps, so some turned cards may no longer have been earned. */
function earned(side: Entered): Entered {
  const unearned = side.turned.findIndex(
    (_, count) => !mayTurn({ ...side, turned: side.turned.slice(0, count) }),
  );
  return unearned < 0 ? side : { ...side, turned: side.turned.slice(0, unearned) };
}

interface SideEntryProps {
  readonly whose: string;
  readonly game: Game;
  readonly side: Entered;
  readonly onChange: (side: Entered) => void;
}

function SideEntry({ whose, game, side, onChange }: SideEntryProps): JSX.Element {
  const deck = [...new Set(playingDeck(1, (game.rules as OdeRules).jokers))];
  const { play, turned } = side;
  const playable = turned.length > 0 ? [] : deck.filter((card) => isLegalPlay([...play, card]));
  const takeBack = turned.length > 0 ? { turned: turned.slice(0, -1) } : { play: play.slice(0, -1) };
  const cards = [
    ...play.map((card) => ({ card, caption: "played" })),
    ...turned.map((card) => ({ card, caption: "turned" })),
  ];
  return (
    <div class="dp-panel dp-stack">
      <SideFields
        whose={whose}
        labels={game.labels}
        approach={side}
        onChange={(changed) => onChange(earned(changed))}
      >
        <NumberField
          label="Score"
          min={0}
          max={LIMITS.score}
          value={side.value}
          onChange={(value) => onChange({ ...side, value })}
        />
      </SideFields>
      <div class="play-felt">
        <Spread title={`${whose}’s cards`} cards={cards} />
      </div>
      <div class="dp-row" role="group" aria-label={`Enter ${whose.toLowerCase()}’s cards`}>
        <AddCard<PlayingCard>
          label={play.length === 0 ? "Enter the card played" : "Pair it with another"}
          primary={play.length === 0}
          cards={playable}
          onPick={(card) => onChange({ ...side, play: [...play, card] })}
        />
        <AddCard<PlayingCard>
          label="Enter a turned card"
          primary
          cards={mayTurn(side) ? deck : []}
          onPick={(card) => onChange({ ...side, turned: [...turned, card] })}
        />
        <MoveButton unavailable={play.length === 0} onClick={() => onChange({ ...side, ...takeBack })}>
          Take one back
        </MoveButton>
      </div>
    </div>
  );
}

function plan({
  turned,
  ...side
}: Entered): Omit<Entered, "turned" | "play"> & { play: PlayingCard[]; stopAfter: number } {
  return { ...side, play: [...side.play], stopAfter: turned.length };
}

function CheckResult({ game, steps }: GameProps & { readonly steps: readonly Step[] }): JSX.Element {
  const lines = underHeadings(
    steps.filter(({ kind }) => kind !== "stop"),
    ({ side }) => (side ? `The ${side}` : steps[0]?.side ? "Result" : ""),
    (step) => odeStep(step, game.labels),
  );
  return (
    <Result steps={lines}>
      <Outcome steps={steps} />
    </Result>
  );
}

export function RealCards({ game }: GameProps): JSX.Element {
  const [actor, setActor] = useState(NOTHING_PLAYED);
  const [opponent, setOpponent] = useState(NOTHING_PLAYED);
  const [opposed, setOpposed] = useState(false);
  const [target, setTarget] = useState(BASIC_TARGET);
  const rules = game.rules as OdeRules;

  function result(): JSX.Element {
    if (actor.play.length === 0 || (opposed && opponent.play.length === 0))
      return <Result waiting="Enter the cards to see the result." />;
    const checked = opposed
      ? checkedAnswer<"ode.opposed">({
          ask: "ode.opposed",
          actor: plan(actor),
          opponent: plan(opponent),
          deck: [...actor.turned, ...opponent.turned],
          rules,
        })
      : checkedAnswer<"ode.check">({
          ask: "ode.check",
          ...plan(actor),
          deck: [...actor.turned],
          target,
          rules,
        });
    return "fault" in checked ? (
      <Result fault={checked.fault} />
    ) : (
      <CheckResult game={game} steps={checked.answer.steps} />
    );
  }

  function clear(): void {
    setActor({ ...actor, play: [], turned: [] });
    setOpponent({ ...opponent, play: [], turned: [] });
  }

  return (
    <div class="play-columns even">
      <div class="dp-stack">
        <div class="play-inline">
          <Segments label="Against" options={AGAINST} value={opposed} onChange={setOpposed} />
          {!opposed && (
            <NumberField label="Target" min={1} max={LIMITS.target} value={target} onChange={setTarget} />
          )}
        </div>
        <SideEntry whose="The actor" game={game} side={actor} onChange={setActor} />
        {opposed && <SideEntry whose="The opponent" game={game} side={opponent} onChange={setOpponent} />}
      </div>
      <div class="dp-stack">
        {result()}
        <div class="dp-row">
          <MoveButton onClick={clear}>Clear the cards</MoveButton>
        </div>
      </div>
    </div>
  );
}
