export function cardCount(count: number): string {
  return count === 1 ? "a card" : `${count} cards`;
}
