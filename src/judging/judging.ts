import type { Settings } from "../config/settings.ts";
import type { Log } from "../log.ts";
import type { Project } from "../project/project.ts";
import type { Results } from "../results/model.ts";
import type { Judge } from "./judge.ts";

/** One plan being judged: who to ask, and where the answers go. */
export interface Judging {
  readonly project: Project;
  readonly settings: Settings;
  readonly judge: Judge;
  readonly log: Log;
  readonly results: Results;
  /** For after each change to `results`. */
  save(): void;
  /** A warning for the log and the summary. One that is repeated is said once. */
  notice(message: string): void;
  /** Whether `max-duration` has passed, or this share of it. After that the judge is asked nothing more. */
  isOver(share?: number): boolean;
}

export function beginJudging(parts: Omit<Judging, "notice" | "isOver">): Judging {
  const { settings, results, log } = parts;
  const said = new Set<string>();
  return {
    ...parts,
    // The clock started with the process, so fetching and planning count too.
    isOver: (share = 1) => performance.now() >= 1000 * share * (settings.maxDuration ?? Number.POSITIVE_INFINITY),
    notice(message) {
      if (!said.has(message)) log.warn(message);
      said.add(message);
      if (!results.notices.includes(message)) results.notices.push(message);
    },
  };
}
