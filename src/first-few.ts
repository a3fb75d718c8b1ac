const MOST = 3;

/** A list of any length, short enough for a sentence: `a, b, c and 9 more`. */
export function firstFew(items: readonly string[]): string {
  const more = items.length > MOST ? ` and ${items.length - MOST} more` : "";
  return items.slice(0, MOST).join(", ") + more;
}
