/** The ways to choose 0, 1, … `most` of `count` cards. It stops early at `count`. */
export function binomialRow(count: number, most: number): bigint[] {
  const row = [1n];
  let ways = 1n;
  for (let chosen = 1; chosen <= Math.min(count, most); chosen++) {
    ways = (ways * BigInt(count - chosen + 1)) / BigInt(chosen);
    row.push(ways);
  }
  return row;
}

export function binomial(count: number, chosen: number): bigint {
  return binomialRow(count, chosen)[chosen] ?? 0n;
}
