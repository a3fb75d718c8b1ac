export type Group<T> = [T, ...T[]];

/** `Map.groupBy`, which Node 20 lacks. Groups and their items keep their order. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, Group<T>> {
  const groups = new Map<Key, Group<T>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function byFile<T extends { readonly file: string }>(items: Iterable<T>): Map<string, Group<T>> {
  return groupBy(items, ({ file }) => file);
}
