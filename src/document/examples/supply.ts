import { seedRandom, shuffled } from "../../cards/random.ts";

/** All of `supply` as a deck: first those of `top` that it holds, then the rest, shuffled the same way each time. */
export function stacked<Card>(top: readonly Card[], supply: readonly Card[], seed = 0): Card[] {
  const rest = shuffled(supply, seedRandom(seed));
  const kept = top.filter((card) => {
    const index = rest.indexOf(card);
    return index >= 0 && rest.splice(index, 1).length > 0;
  });
  return [...kept, ...rest];
}
