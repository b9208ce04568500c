/** A way to store how many sets of cards make each total, for whole totals from 0 up. */
export interface SumCounts<Counts> {
  /** No sets yet, with room for totals up to `highest`. */
  none(highest: number): Counts;
  /** The empty set alone. */
  emptySet(): Counts;
  /** Adds every set of `source`, `times` over, with `shift` added to its total. */
  add(target: Counts, source: Counts, times: bigint, shift: number): void;
  /** The totals that can be made, in any order. */
  entries(counts: Counts): Iterable<[total: number, ways: bigint]>;
}

/** For few totals that lie far apart. */
export const sparseCounts: SumCounts<Map<number, bigint>> = {
  none: () => new Map(),
  emptySet: () => new Map([[0, 1n]]),
  add(target, source, times, shift) {
    source.forEach((ways, total) =>
      target.set(total + shift, (target.get(total + shift) ?? 0n) + ways * times),
    );
  },
  entries: (counts) => counts,
};

interface Residues {
  /** A row of counts for each prime. */
  readonly rows: readonly Float64Array[];
  /** Totals outside this range have no sets. */
  low: number;
  high: number;
}

/** Two residues of this many bits multiply exactly in a float. */
export const RESIDUE_BITS = 26;

function isPrime(odd: number): boolean {
  for (let divisor = 3; divisor * divisor <= odd; divisor += 2) if (odd % divisor === 0) return false;
  return true;
}

function primesCovering(bound: bigint): number[] {
  const primes: number[] = [];
  for (let odd = 2 ** RESIDUE_BITS - 1, product = 1n; product <= bound; odd -= 2) {
    if (!isPrime(odd)) continue;
    primes.push(odd);
    product *= BigInt(odd);
  }
  return primes;
}

/** By Fermat's little theorem. */
function inverse(number: bigint, prime: bigint): bigint {
  let result = 1n;
  for (let power = prime - 2n, square = number % prime; power > 0n; power >>= 1n) {
    if (power & 1n) result = (result * square) % prime;
    square = (square * square) % prime;
  }
  return result;
}

function addRow(to: Float64Array, from: Float64Array, factor: number, prime: number): void {
  const share = 1 / prime;
  for (let index = 0; index < from.length; index++) {
    const sum = (to[index] as number) + (from[index] as number) * factor;
    // Rounding may leave this one prime too high or too low, which changes no remainder.
    to[index] = sum - Math.floor(sum * share) * prime;
  }
}

/**
 * For totals that lie close together. Counts are kept modulo several primes, in floats, and put together at the
 * end by the Chinese remainder theorem. That is exact for any count up to `bound`, and allocates no BigInts.
 */
export function denseCounts(bound: bigint): SumCounts<Residues> {
  const primes = primesCovering(bound);
  const moduli = primes.map(BigInt);
  const product = moduli.reduce((all, modulus) => all * modulus, 1n);
  const weights = moduli.map((modulus) => (product / modulus) * inverse(product / modulus, modulus));
  return {
    none: (highest) => ({ rows: primes.map(() => new Float64Array(highest + 1)), low: Infinity, high: -1 }),
    emptySet: () => ({ rows: primes.map(() => Float64Array.of(1)), low: 0, high: 0 }),
    add(target, { rows, low, high }, times, shift) {
      if (high < low) return;
      target.rows.forEach((row, index) => {
        const from = (rows[index] as Float64Array).subarray(low, high + 1);
        addRow(
          row.subarray(low + shift),
          from,
          Number(times % (moduli[index] as bigint)),
          primes[index] as number,
        );
      });
      target.low = Math.min(target.low, low + shift);
      target.high = Math.max(target.high, high + shift);
    },
    *entries({ rows, low, high }) {
      for (let total = low; total <= high; total++) {
        if (rows.every((row) => row[total] === 0)) continue;
        const sum = weights.reduce(
          (all, weight, index) => all + weight * BigInt(rows[index]?.[total] ?? 0),
          0n,
        );
        const ways = ((sum % product) + product) % product;
        if (ways > 0n) yield [total, ways];
      }
    },
  };
}
