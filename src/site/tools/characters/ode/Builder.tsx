import type { JSX } from "preact";
import type { Character } from "../../../../games/ode/character.ts";
import { pointBuyProblems, skillProblems, type CreationProblem } from "../../../../games/ode/creation.ts";
import { SKILL_COUNT, USUAL_CAP } from "../../../../games/ode/figures.ts";
import { fullHealth } from "../../../../games/ode/health.ts";
import { LIMITS } from "../../../../games/ode/limits.ts";
import { describeCreationProblem } from "../../../../games/ode/wording/creation.ts";
import type { Making } from "../../../store/characters.ts";
import { Stepper } from "../../../ui/Stepper.tsx";
import { shownName, type EditorProps } from "../kit.ts";
import { TextField } from "../../parts/fields.tsx";
import { BoughtScores } from "./BoughtScores.tsx";
import { DealtScores } from "./DealtScores.tsx";
import { Strengths } from "./Strengths.tsx";

export type BuilderProps = EditorProps<Character> & { readonly making: Making };

const SKILL_EXAMPLES = ["picking locks", "old languages", "riding"];

function problemsOf({ attributes, skills, cap }: Character, { method }: Making): CreationProblem[] {
  const scoreProblems = method === "dealt" ? [] : pointBuyProblems(attributes, { cap });
  const problems = [...scoreProblems, ...skillProblems(skills)];
  // Play moves a character away from the starting budget, but not past the maximum.
  return method === "free"
    ? problems.filter(({ kind }) => kind === "aboveCap" || kind === "sameSkill")
    : problems;
}

export function Builder(props: BuilderProps): JSX.Element {
  const { game, character, making, onChange } = props;
  const edit = (changes: Partial<Character>): void =>
    onChange({ character: { ...character, ...changes }, making });
  const problems = problemsOf(character, making);
  const skills = Array.from(
    { length: Math.max(SKILL_COUNT, character.skills.length) },
    (_, at) => character.skills[at] ?? "",
  );

  function finish(): void {
    const named = skills.map((skill) => skill.trim()).filter(Boolean);
    onChange({ character: { ...character, skills: named } }, `${shownName(character)} is ready to play.`);
    document.querySelector<HTMLElement>("[data-view-start]")?.focus();
  }

  return (
    <div class="character-columns">
      <section class="dp-panel dp-stack">
        <h3>Attributes</h3>
        {making.method === "dealt" ? <DealtScores {...props} /> : <BoughtScores {...props} />}
        <details>
          <summary>
            If the GM allows: health {fullHealth(character)}, maximum score {character.cap}
          </summary>
          <div class="score-row">
            <span>Extra health</span>
            <Stepper
              label="extra health"
              value={character.extraHealth}
              min={fullHealth(character) > 1 ? -LIMITS.extraHealth : character.extraHealth}
              max={LIMITS.extraHealth}
              onChange={(extraHealth) =>
                edit({ extraHealth, bufferLost: Math.min(character.bufferLost, Math.max(0, extraHealth)) })
              }
            />
          </div>
          <div class="score-row">
            <span>Maximum score</span>
            <Stepper
              label="maximum score"
              value={character.cap}
              min={USUAL_CAP}
              max={LIMITS.score}
              onChange={(cap) => edit({ cap })}
            />
          </div>
        </details>
      </section>
      <section class="dp-panel dp-stack">
        <h3>Name and skills</h3>
        <TextField
          label="Name"
          value={character.name}
          longest={LIMITS.nameLength}
          onChange={(name) => edit({ name })}
        />
        {skills.map((skill, index) => (
          <TextField
            key={index}
            label={`Skill ${index + 1}`}
            value={skill}
            longest={LIMITS.nameLength}
            placeholder={SKILL_EXAMPLES[index] && `Such as ${SKILL_EXAMPLES[index]}`}
            onChange={(text) => edit({ skills: skills.with(index, text) })}
          />
        ))}
        <div class={`rule-check ${problems.length === 0 ? "passed" : ""}`} role="status">
          {problems.length === 0 && <p>This character keeps to the rules.</p>}
          {problems.map((problem, index) => (
            <p key={index}>{describeCreationProblem(problem, game.labels)}</p>
          ))}
        </div>
        <button
          type="button"
          class={`dp-button ${problems.length === 0 ? "dp-primary" : ""}`}
          onClick={finish}
        >
          {problems.length === 0 ? "Ready to play" : "Play anyway: the GM allows it"}
        </button>
      </section>
      <Strengths game={game} character={character} />
    </div>
  );
}
