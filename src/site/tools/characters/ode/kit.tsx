import type { JSX } from "preact";
import { scoresFrom } from "../../../../games/ode/attributes.ts";
import { newCharacter, type Character } from "../../../../games/ode/character.ts";
import { BASE_SCORE, CREATION_POINTS, DEALT_SCORES } from "../../../../games/ode/figures.ts";
import { conditionOf, currentScores } from "../../../../games/ode/health.ts";
import { READY_MADE } from "../../../../games/ode/ready-made.ts";
import { ATTRIBUTES } from "../../../../games/ode/ruleset.ts";
import type { Labels } from "../../../../games/ruleset.ts";
import type { CharacterKit, EditorProps } from "../kit.ts";
import { AttributeName } from "./AttributeName.tsx";
import { Builder } from "./Builder.tsx";
import { dealAfresh } from "./DealtScores.tsx";
import { CONDITION_NAMES, Health } from "./Health.tsx";
import { Improvement } from "./Improvement.tsx";
import { Profile } from "./Profile.tsx";
import { Strengths } from "./Strengths.tsx";

const BLANK = newCharacter({ name: "", attributes: scoresFrom(() => BASE_SCORE) });

function Summary({
  character,
  labels,
}: {
  readonly character: Character;
  readonly labels: Labels;
}): JSX.Element {
  const scores = currentScores(character);
  const condition = conditionOf(character);
  return (
    <>
      {character.notes && <p class="tile-concept">{character.notes}</p>}
      <dl class="score-strip">
        {ATTRIBUTES.map((attribute) => (
          <div key={attribute}>
            <dt>
              <AttributeName attribute={attribute} labels={labels} />
            </dt>
            <dd>
              {scores[attribute]}
              {character.damage[attribute] > 0 && <small> of {character.attributes[attribute]}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <p class="dp-hint">
        {condition !== "standing" && <strong>{CONDITION_NAMES[condition]}. </strong>}
        {character.skills.filter((skill) => skill.trim()).join(" · ")}
      </p>
    </>
  );
}

function Editor(props: EditorProps<Character>): JSX.Element {
  const { game, character, making } = props;
  if (making) return <Builder {...props} making={making} />;
  return (
    <div class="character-columns">
      <Health {...props} />
      <Strengths game={game} character={character} />
      <Profile {...props} />
      <Improvement {...props} />
    </div>
  );
}

export const odeKit: CharacterKit<Character> = {
  starts: [
    {
      title: "Spend points",
      description: `Start every attribute at ${BASE_SCORE}, and share out ${CREATION_POINTS.least} to ${CREATION_POINTS.most} points.`,
      begin: () => ({ character: BLANK, making: { method: "points" } }),
    },
    {
      title: "Deal from the deck",
      description: `Turn cards until you have a score from ${DEALT_SCORES.least} to ${DEALT_SCORES.most} for each attribute, then place them.`,
      begin: () => dealAfresh(BLANK),
    },
  ],
  readyMade: READY_MADE,
  Summary,
  Editor,
};
