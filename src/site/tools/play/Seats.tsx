import type { ComponentChildren, JSX } from "preact";
import type { Game } from "../../../project/game.ts";
import { characters } from "../../store/characters.ts";
import { useShelf } from "../../store/use-shelf.ts";
import { Select, type Option } from "../parts/fields.tsx";

interface Named {
  readonly name: string;
}

/** The visitor's own characters, then the ready-made ones. */
export function useCast<Character extends Named>(
  game: Game,
  readyMade: readonly Character[],
): Option<Character>[] {
  const own = useShelf(characters<Character>(game)) ?? [];
  return [
    ...own.map(({ character }) => ({ value: character, label: `${character.name || "Unnamed"} (yours)` })),
    ...readyMade.map((character) => ({ value: character, label: character.name })),
  ];
}

export interface Seated<Character> {
  /** The entry of the cast that this seat started from. */
  readonly source: Character;
  readonly character: Character;
}

export function seated<Character>(source: Character): Seated<Character> {
  return { source, character: source };
}

interface SeatsProps<Character> {
  readonly cast: readonly Option<Character>[];
  readonly seats: readonly Seated<Character>[];
  readonly most: number;
  readonly onChange: (seats: readonly Seated<Character>[]) => void;
  readonly details: (character: Character, change: (changed: Character) => void) => ComponentChildren;
}

export function Seats<Character extends Named>({
  cast,
  seats,
  most,
  onChange,
  details,
}: SeatsProps<Character>): JSX.Element {
  const unused = cast.find(({ value }) => seats.every(({ source }) => source !== value)) ?? cast[0];
  return (
    <div class="dp-stack">
      <ol class="play-seats">
        {seats.map((seat, place) => (
          <li class="dp-panel dp-stack">
            <Select
              label={`Player ${place + 1}`}
              options={cast}
              value={seat.source}
              onChange={(source) => onChange(seats.with(place, seated(source)))}
            />
            {details(seat.character, (character) => onChange(seats.with(place, { ...seat, character })))}
            {seats.length > 1 && (
              <button
                type="button"
                class="dp-button dp-quiet dp-small"
                onClick={() => onChange(seats.toSpliced(place, 1))}
              >
                Remove player {place + 1}
              </button>
            )}
          </li>
        ))}
      </ol>
      <div class="dp-row">
        <button
          type="button"
          class="dp-button"
          aria-disabled={seats.length >= most}
          onClick={() => seats.length < most && unused && onChange([...seats, seated(unused.value)])}
        >
          Add a player
        </button>
        <span class="dp-hint">Up to {most}, seated clockwise.</span>
      </div>
    </div>
  );
}

/** Names that tell everyone apart in the log: a blank one gets `fallback`, a repeated one a number. */
export function distinctName(
  name: string,
  fallback: string,
  taken: readonly string[],
  longest: number,
): string {
  const wanted = name.trim() || fallback;
  let distinct = wanted;
  for (let count = 2; taken.includes(distinct); count++)
    distinct = `${wanted.slice(0, longest - 3)} ${count}`;
  return distinct;
}

export function namedApart<Character extends Named>(
  seats: readonly Seated<Character>[],
  longest: number,
): Character[] {
  const named: Character[] = [];
  for (const [place, { character }] of seats.entries()) {
    const taken = named.map(({ name }) => name);
    named.push({ ...character, name: distinctName(character.name, `Player ${place + 1}`, taken, longest) });
  }
  return named;
}
