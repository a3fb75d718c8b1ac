import type { CheckerCache } from "../checkers/checker.ts";
import type { Settings } from "../config/settings.ts";
import type { CommandRun } from "./command.ts";

const SHORTEST_DEFAULT_TIMEOUT_MS = 30_000;
/** A week. Past 24 days, Node's timers fire at once. */
const LONGEST_TIMEOUT_MS = 7 * 24 * 3_600_000;
const BASELINES_PER_TIMEOUT = 5;

export function timeoutOf({ timeout }: Pick<Settings, "timeout">, baselineMs: number): number {
  if (timeout !== undefined) return Math.min(timeout * 1000, LONGEST_TIMEOUT_MS);
  return Math.max(SHORTEST_DEFAULT_TIMEOUT_MS, BASELINES_PER_TIMEOUT * baselineMs);
}

export interface TimedCheck {
  readonly baselineMs: number;
  run(timeoutMs: number): Promise<CommandRun>;
  /** The unmutated project, checked without the cache. */
  runColdBaseline(): Promise<CommandRun>;
}

/**
 * Gives a function that runs a check within `timeout`. A baseline that came from the cache says little about a mutant in
 * a module that everything imports. So the first timeout has a cold baseline timed, which sets the default from then on.
 */
export function timeLimiter(settings: Pick<Settings, "timeout">, cache: CheckerCache) {
  const mayGrow = settings.timeout === undefined && cache.is !== "none";
  let coldBaseline: Promise<CommandRun> | undefined;
  return async ({ baselineMs, run, runColdBaseline }: TimedCheck): Promise<CommandRun> => {
    const limit = async () => timeoutOf(settings, Math.max(baselineMs, (await coldBaseline)?.ms ?? 0));
    const firstLimit = await limit();
    const first = await run(firstLimit);
    if (first.reading.is !== "timeout" || !mayGrow) return first;
    coldBaseline ??= runColdBaseline();
    const secondLimit = await limit();
    return secondLimit > firstLimit ? run(secondLimit) : first;
  };
}
