import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import type { Environment } from "./processes.ts";

/** The quickest checkers live for a few times this long. */
const LOOK_EVERY_MS = 5;

export interface SeenProcess {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Environment;
}

export function canWatchProcesses(): boolean {
  return existsSync(`/proc/self/task/${process.pid}/children`);
}

/**
 * Runs `work`, which tells `watch` of each process that it starts. Gives the wanted ones among those and their
 * descendants, in the order in which they began, without what they started themselves.
 */
export async function watchingProcesses<T>(
  isWanted: (argv: readonly string[]) => boolean,
  work: (watch: (pid: number) => void) => Promise<T>,
): Promise<{ value: T; seen: SeenProcess[] }> {
  const roots: string[] = [];
  const seen = new Map<string, SeenProcess>();
  function visit(pid: string): void {
    try {
      const argv = fieldsOf(pid, "cmdline");
      if (isWanted(argv)) {
        const env = Object.fromEntries(fieldsOf(pid, "environ").map((field) => field.split(/=(.*)/s, 2)));
        if (Object.keys(env).length > 0) seen.set(pid, { argv, env, cwd: readlinkSync(`/proc/${pid}/cwd`) });
      }
      if (seen.has(pid)) return;
      for (const thread of readdirSync(`/proc/${pid}/task`)) {
        for (const child of readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? []) {
          visit(child);
        }
      }
    } catch {
      // It has ended, or is another user's.
    }
  }
  const timer = setInterval(() => roots.forEach(visit), LOOK_EVERY_MS);
  try {
    const value = await work((pid) => roots.push(String(pid)));
    return { value, seen: [...seen.values()] };
  } finally {
    clearInterval(timer);
  }
}

function fieldsOf(pid: string, file: string): string[] {
  return readFileSync(`/proc/${pid}/${file}`, "utf8").split("\0").slice(0, -1);
}
