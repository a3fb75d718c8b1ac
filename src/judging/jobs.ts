import { execFile } from "node:child_process";
import { availableParallelism, freemem, totalmem } from "node:os";
import type { Settings } from "../config/settings.ts";

/** Each sample starts a process, which takes time from the baseline. */
const SAMPLE_MS = 1000;
/** What a checker is taken to need until it has been measured. */
const ASSUMED_CHECKER_BYTES = 1024 ** 3;
/** A worker can hold a resident checker and a run of the command at once. */
const CHECKERS_PER_WORKER = 2;

export interface Machine {
  readonly cores: number;
  readonly freeBytes: number;
}

/** Before the checker has been measured. */
export function mostJobs({ jobs }: Pick<Settings, "jobs">): number {
  return jobs === "auto" ? jobsFor(thisMachine(), ASSUMED_CHECKER_BYTES) : jobs;
}

export function thisMachine(): Machine {
  // Only Linux counts the memory that it could take back from caches as free.
  const free = process.platform === "linux" ? freemem() : Math.max(freemem(), totalmem() / 2);
  return { cores: availableParallelism(), freeBytes: Math.min(free, process.constrainedMemory() || free) };
}

export function jobsFor({ cores, freeBytes }: Machine, checkerBytes: number): number {
  return Math.max(1, Math.min(cores, Math.floor(freeBytes / (CHECKERS_PER_WORKER * checkerBytes))));
}

/** The most memory that one process under ours holds while `work` runs; unset where there is no `ps`. */
export async function peakBytesDuring(work: Promise<unknown>): Promise<number | undefined> {
  let peak = 0;
  const sample = () =>
    new Promise<void>((resolve) =>
      execFile("ps", ["-A", "-o", "pid=,ppid=,rss="], { windowsHide: true }, (_error, table) => {
        peak = Math.max(peak, largestDescendant(table));
        resolve();
      }),
    );
  const timer = setInterval(sample, SAMPLE_MS);
  await Promise.allSettled([work]);
  clearInterval(timer);
  // A resident checker may have built the project before this began.
  if (peak === 0) await sample();
  return peak || undefined;
}

function largestDescendant(table: string): number {
  const rows = table.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([process.pid]);
  let kibibytes = 0;
  for (const member of family) {
    for (const [pid = 0, parent, size = 0] of rows) {
      if (parent !== member) continue;
      family.add(pid);
      kibibytes = Math.max(kibibytes, size);
    }
  }
  return kibibytes * 1024;
}
