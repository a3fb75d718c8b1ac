import type { Results } from "./model.ts";
import { writeResults } from "./store.ts";

const SHORTEST_PAUSE_MS = 200;
/** The pause is this many times the last write, so that a large file costs a fixed share of the run. */
const PAUSE_PER_WRITE = 30;

/** Keeps a results file close behind the verdicts: `soon` after each one, `now` on the way out. */
export function autosave(path: string, results: Results): { soon(): void; now(): void } {
  let timer: NodeJS.Timeout | undefined;
  let pause = 0;

  function now(): void {
    clearTimeout(timer);
    timer = undefined;
    const start = performance.now();
    writeResults(path, results);
    pause = Math.max(SHORTEST_PAUSE_MS, PAUSE_PER_WRITE * (performance.now() - start));
  }

  function soon(): void {
    timer ??= setTimeout(() => {
      try {
        now();
      } catch {
        // Thrown from a timer, it would end the process with a mutant on disk. The last `now` reports it.
      }
    }, pause);
  }

  return { soon, now };
}
