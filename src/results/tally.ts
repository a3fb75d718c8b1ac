import { type Mutant, STATUSES, type Status } from "./model.ts";

export type Tally = Record<Status, number> & {
  /** A percentage; unset where nothing was killed and nothing survived. */
  score: number | undefined;
};

export function tally(mutants: readonly Mutant[]): Tally {
  const counts = Object.fromEntries(STATUSES.map((status) => [status, 0])) as Record<Status, number>;
  for (const { status } of mutants) counts[status]++;
  const scored = counts.killed + counts.survived;
  return { ...counts, score: scored === 0 ? undefined : (100 * counts.killed) / scored };
}
