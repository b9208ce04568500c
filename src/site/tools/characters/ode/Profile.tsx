import type { JSX } from "preact";
import type { Character } from "../../../../games/ode/character.ts";
import { LIMITS } from "../../../../games/ode/limits.ts";
import type { EditorProps } from "../kit.ts";
import { TextField } from "../../parts/fields.tsx";

export function Profile({ character, onChange }: EditorProps<Character>): JSX.Element {
  function edit(): void {
    onChange({ character, making: { method: "free" } });
    document.querySelector<HTMLElement>("[data-view-start]")?.focus();
  }
  return (
    <section class="dp-panel dp-stack">
      <h3>Skills and notes</h3>
      <ul class="skills" aria-label="Skills">
        {character.skills.map((skill, index) => (
          <li key={index} dir="auto">
            {skill}
          </li>
        ))}
      </ul>
      <TextField
        label="Notes"
        rows={4}
        value={character.notes}
        longest={LIMITS.notesLength}
        placeholder="Looks, gear, debts and grudges"
        onChange={(notes) => onChange({ character: { ...character, notes } })}
      />
      <button type="button" class="dp-button" onClick={edit}>
        Edit name, scores and skills
      </button>
    </section>
  );
}
