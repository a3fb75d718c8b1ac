import type { Complaint } from "./checker.ts";

/** An added import moves lines, so neither an error's line nor one that its message cites is part of its identity. */
function identity({ file, code, message }: Complaint): string {
  return [file, code, message.replace(/\bline \d+/g, "line")].join("\0");
}

export function sameWords(one: Complaint, other: Complaint): boolean {
  return identity(one) === identity(other);
}

/** The errors that `known` does not account for, wherever they stand, each known error excusing one. */
export function newErrors<E extends Complaint>(errors: readonly E[], known: readonly Complaint[]): E[] {
  const excuses = new Map<string, number>();
  for (const key of known.map(identity)) excuses.set(key, (excuses.get(key) ?? 0) + 1);
  return errors.filter((error) => {
    const key = identity(error);
    const left = excuses.get(key) ?? 0;
    excuses.set(key, left - 1);
    return left <= 0;
  });
}
