import type { JSX } from "preact";
import type { Character } from "../../../../games/colors/character.ts";
import { READY_MADE } from "../../../../games/colors/ready-made.ts";
import { actionLabel } from "../../../../games/colors/wording/actions.ts";
import type { Labels } from "../../../../games/ruleset.ts";
import type { CharacterKit, EditorProps } from "../kit.ts";
import { TextField } from "../../parts/fields.tsx";
import { ActionName } from "./ActionName.tsx";
import "./colors.css";
import { Proficiency } from "./Proficiency.tsx";
import { Strengths } from "./Strengths.tsx";

const LONGEST_LINE = 200;
const LONGEST_NOTES = 2000;
const BLANK: Character = { name: "", concept: "", wants: "", carries: "" };

const LINES = [
  ["name", "Name", undefined],
  ["concept", "Who you are", "A lighthouse keeper far inland"],
  ["wants", "What you want", "To find where the sea went"],
  ["carries", "What you carry", "A very large lamp"],
] as const;

function Summary({
  character,
  labels,
}: {
  readonly character: Character;
  readonly labels: Labels;
}): JSX.Element {
  const { concept, proficiency } = character;
  return (
    <>
      {concept && <p class="tile-concept">{concept}</p>}
      <p>
        {proficiency ? (
          <ActionName action={proficiency} label={actionLabel(proficiency, labels)} />
        ) : (
          "No proficiency"
        )}
      </p>
    </>
  );
}

function Editor(props: EditorProps<Character>): JSX.Element {
  const { game, character, onChange } = props;
  return (
    <div class="character-columns">
      <section class="dp-panel dp-stack">
        <h3>Story</h3>
        {LINES.map(([field, label, example]) => (
          <TextField
            key={field}
            label={label}
            value={character[field]}
            longest={LONGEST_LINE}
            placeholder={example}
            onChange={(text) => onChange({ character: { ...character, [field]: text } })}
          />
        ))}
        <TextField
          label="Notes"
          rows={4}
          value={character.notes ?? ""}
          longest={LONGEST_NOTES}
          placeholder="The game has no health: note here what a mixed success has cost you."
          onChange={(notes) => onChange({ character: { ...character, notes } })}
        />
      </section>
      <Proficiency {...props} />
      <Strengths game={game} character={character} />
    </div>
  );
}

export const colorsKit: CharacterKit<Character> = {
  starts: [
    {
      title: "Start with a blank sheet",
      description:
        "All it takes is a name and one action to be proficient in. Choose it, or let the deck decide.",
      begin: () => ({ character: BLANK }),
    },
  ],
  readyMade: READY_MADE,
  Summary,
  Editor,
};
