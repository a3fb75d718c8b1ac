export function evenlySpaced<T>(items: readonly T[], count: number): T[] {
  const taken = (before: number) => Math.floor((before * Math.min(count, items.length)) / items.length);
  return items.filter((_, index) => taken(index + 1) > taken(index));
}
