export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function cardCount(count: number): string {
  return count === 1 ? "a card" : `${count} cards`;
}
