import { playingDeck } from "../../../cards/playing-card.ts";
import { seedRandom, type Seed } from "../../../cards/random.ts";
import type { Character } from "../character.ts";
import { gmHandLimit, PLAYER_HAND, SMALLEST_DECK } from "../figures.ts";
import { LIMITS } from "../limits.ts";
import type { OdeRules } from "../ruleset.ts";
import { seatCharacter } from "./cast.ts";
import { change, refuse, type Played } from "./draft.ts";
import { dealAfresh } from "./piles.ts";
import type { Table } from "./state.ts";
import { beginTurn } from "./turns.ts";

export interface Setup {
  readonly seed: Seed;
  readonly rules: OdeRules;
  /** Clockwise. A seat takes its character's name unless it is given one. */
  readonly players: readonly { readonly name?: string; readonly character: Character }[];
  readonly gmCharacters?: readonly Character[];
}

/** The packs in each deck: as many as the rules say, and more if dealing would leave too few cards. */
export function packsFor(players: number, rules: OdeRules): number {
  if (rules.personalDecks) return rules.decks;
  const needed = players * PLAYER_HAND + gmHandLimit(players) + SMALLEST_DECK;
  return Math.max(rules.decks, Math.ceil(needed / playingDeck(1, rules.jokers).length));
}

/** Characters are numbered from 0: the players' in order, then the GM's. */
export function newTable({ seed, rules, players, gmCharacters = [] }: Setup): Played {
  if (players.length < 1 || players.length > LIMITS.players)
    refuse(`A table cannot seat ${players.length} players.`, `Seat 1 to ${LIMITS.players}.`);
  const packs = packsFor(players.length, rules);
  const names = [...players.map(({ name, character }) => name || character.name), "The GM"];
  const undealt: Table = {
    rules,
    random: seedRandom(seed).state(),
    seats: names.map((name) => ({ name, hand: [] })),
    piles: Array.from({ length: rules.personalDecks ? names.length : 1 }, () => ({
      deck: playingDeck(packs, rules.jokers),
      discards: [],
      spent: [],
    })),
    characters: [],
    nextId: 0,
    turn: 0,
    round: 1,
    acted: [],
    phase: { kind: "act" },
  };
  return change(undealt, (draft) => {
    players.forEach(({ character }, seat) => seatCharacter(draft, character, seat));
    for (const character of gmCharacters) seatCharacter(draft, character, players.length);
    dealAfresh(draft);
    draft.events.push({ kind: "dealt", packs, packsAdded: packs - rules.decks });
    beginTurn(draft, 0);
  });
}
