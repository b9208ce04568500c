/** The whole state of the generator (sfc32): plain data, so that a table can be saved and replayed. */
export type RandomState = readonly [number, number, number, number];

export type Seed = string | number;

export interface Random {
  /** A whole number from 0 up to but not including `bound`, with no bias. */
  below(bound: number): number;
  state(): RandomState;
}

const WORD = 2 ** 32;

export function resumeRandom(state: RandomState): Random {
  let [a, b, c, counter] = state;
  function nextWord(): number {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  }
  return {
    below(bound) {
      const fairLimit = WORD - (WORD % bound);
      let word = nextWord();
      while (word >= fairLimit) word = nextWord();
      return word % bound;
    },
    state: () => [a, b, c, counter],
  };
}

function hashText(text: string, salt: number): number {
  let hash = salt;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    hash ^= hash >>> 15;
  }
  return hash | 0;
}

/** Saved games and shared links replay from their seed, so the sequence that a seed gives must never change. */
export function seedRandom(seed: Seed): Random {
  const text = String(seed);
  const random = resumeRandom([
    hashText(text, 0x811c9dc5),
    hashText(text, 0x9e3779b9),
    hashText(text, 0x85ebca6b),
    1,
  ]);
  // Neighbouring seeds start from similar states; a few rounds drive them apart.
  for (let round = 0; round < 15; round++) random.below(WORD);
  return random;
}

export function shuffled<T>(cards: readonly T[], random: Random): T[] {
  const order = [...cards];
  for (let last = order.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [order[last], order[other]] = [order[other] as T, order[last] as T];
  }
  return order;
}
