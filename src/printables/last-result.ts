/** Remembers the latest result, so that odds are worked out once for all the papers and pages of a game. */
export function keepingLast<Input, Result>(work: (input: Input) => Result): (input: Input) => Result {
  let last: { key: string; result: Result } | undefined;
  return (input) => {
    const key = JSON.stringify(input);
    if (last?.key !== key) last = { key, result: work(input) };
    return last.result;
  };
}
