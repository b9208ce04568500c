import { seedRandom, shuffled } from "../../cards/random.ts";

/** What is left of `deck` once one copy of each of `taken` is gone. */
export function without<Card>(deck: readonly Card[], taken: readonly Card[]): Card[] {
  const left = [...deck];
  for (const card of taken) {
    const index = left.indexOf(card);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** All of `supply` as a deck: first those of `top` that it holds, then the rest, shuffled the same way each time. */
export function stacked<Card>(top: readonly Card[], supply: readonly Card[], seed = 0): Card[] {
  const rest = shuffled(supply, seedRandom(seed));
  const kept = top.filter((card) => {
    const index = rest.indexOf(card);
    return index >= 0 && rest.splice(index, 1).length > 0;
  });
  return [...kept, ...rest];
}
