import { constants, existsSync, lstatSync } from "node:fs";
import { cp, realpath, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Checker } from "../checkers/checker.ts";
import { messageOf } from "../errors.ts";
import type { Log } from "../log.ts";

export function describeChecker({ name, configFiles, cache }: Checker): string {
  const details = [
    ...(configFiles.length > 0 ? [`config: ${configFiles.join(", ")}`] : []),
    ...(cache.is === "none" ? [] : [`cache: ${cache.path}`]),
  ];
  return `Type checker: ${name}${details.length > 0 ? ` (${details.join("; ")})` : ""}`;
}

/** Two checkers that write one cache at once would read each other's mutants from it. */
export function mustTakeTurns({ cache }: Checker): boolean {
  return cache.is === "shared" && cache.pinned;
}

export function warnOfSharedCache(checker: Checker, log: Log): void {
  const { cache, name } = checker;
  if (cache.is !== "shared") return;
  const remedy = mustTakeTurns(checker) ? "they take turns with it" : "each starts cold in a temporary one instead";
  log.warn(
    `As configured, all workers share ${name}'s cache ${cache.path}, so it is not copied. ` +
      `To keep the verdicts right, ${remedy}, which is slower. ${cache.advice}`,
  );
}

interface Copying {
  readonly log: Log;
  readonly signal: AbortSignal;
}

/** Gives the worktree at `to` its own copy of the cache at `path` in the project at `from`. */
export async function copyCacheToWorktree(
  { path, from, to }: { readonly path: string; readonly from: string; readonly to: string },
  copying: Copying,
): Promise<void> {
  await removeSymlinks(to, join(to, path));
  await copyCache({ from: join(from, path), to: join(to, path), user: "a worker" }, copying);
}

/** Whole or not at all. Tells whether `user` now has a copy. */
export async function copyCache(
  { from, to, user }: { readonly from: string; readonly to: string; readonly user: string },
  { log, signal }: Copying,
): Promise<boolean> {
  if (!existsSync(from)) return false;
  const filter = () => {
    signal.throwIfAborted();
    return true;
  };
  try {
    const options = { recursive: true, preserveTimestamps: true, verbatimSymlinks: true };
    await cp(await realpath(from), to, { ...options, filter, mode: constants.COPYFILE_FICLONE });
    return true;
  } catch (error) {
    await rm(to, { recursive: true, force: true });
    signal.throwIfAborted();
    log.warn(`Could not copy the checker's cache ${from}, so ${user} starts cold: ${messageOf(error)}`);
    return false;
  }
}

/** A symlink on the way to the cache would lead every worker to the same folder. */
async function removeSymlinks(root: string, path: string): Promise<void> {
  if (path.length <= root.length) return;
  await removeSymlinks(root, dirname(path));
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) await rm(path);
}
