import { STATUSES } from "../results/model.ts";
import type { Tally } from "../results/tally.ts";

/** A percentage with one decimal, without the sign. */
export function formatScore(score: number): string {
  return score.toFixed(1);
}

export function scoreCell({ score }: Tally): string {
  return score === undefined ? "-" : `${formatScore(score)}%`;
}

/** Such as `5 killed, 0 survived, 1 timeout`. */
export function statusCounts(counts: Tally): string {
  return STATUSES.filter((status) => counts[status] > 0 || status === "killed" || status === "survived")
    .map((status) => `${counts[status]} ${status}`)
    .join(", ");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
