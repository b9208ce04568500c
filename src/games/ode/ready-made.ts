import { newCharacter, type Character } from "./character.ts";

/** Six of our own, each bought with ten points. They suit the starter adventure, and most other places. */
export const READY_MADE: readonly Character[] = [
  newCharacter({
    name: "Marguerite Vane",
    notes: "A card sharp who has never been caught, and is starting to find that dull.",
    attributes: { fighting: 3, physical: 5, reason: 6, ego: 8 },
    skills: ["Bluffing", "Sleight of hand", "High society"],
  }),
  newCharacter({
    name: "Tobias Okoro",
    notes: "A retired prizefighter who would much rather talk about his pigeons.",
    attributes: { fighting: 8, physical: 6, reason: 3, ego: 5 },
    skills: ["Boxing", "Staring people down", "Handling animals"],
  }),
  newCharacter({
    name: "Dr. Ilse Brandt",
    notes: "A police surgeon, dismissed for being right about the wrong man.",
    attributes: { fighting: 4, physical: 4, reason: 8, ego: 6 },
    skills: ["Medicine", "Chemistry", "Spotting a lie"],
  }),
  newCharacter({
    name: "Pip Calloway",
    notes: "A circus wire-walker who thinks of doors as one option among many.",
    attributes: { fighting: 5, physical: 8, reason: 4, ego: 5 },
    skills: ["Climbing", "Moving unseen", "Knife throwing"],
  }),
  newCharacter({
    name: "Anjali Rao",
    notes: "A railway engineer who trusts any machine further than its owner.",
    attributes: { fighting: 5, physical: 6, reason: 7, ego: 4 },
    skills: ["Engines", "Locks", "Driving"],
  }),
  newCharacter({
    name: "Captain Emil Sorel",
    notes: "A cavalry officer from a country that is no longer on the map.",
    attributes: { fighting: 7, physical: 4, reason: 5, ego: 6 },
    skills: ["Fencing", "Giving orders", "Languages"],
  }),
];
