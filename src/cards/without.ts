/** `cards` less one copy of each of `taken`, in the same order. A card that is not there is passed over. */
export function without<Card>(cards: readonly Card[], taken: readonly Card[]): Card[] {
  const left = [...cards];
  for (const card of taken) {
    const index = left.indexOf(card);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
