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

/** Gives the worktree at `to` its own copy of the cache at `path` in the project at `from`. */
export async function copyCache(
  { path, from, to }: { readonly path: string; readonly from: string; readonly to: string },
  { log, signal }: { readonly log: Log; readonly signal: AbortSignal },
): Promise<void> {
  const copy = join(to, path);
  await removeSymlinks(to, copy);
  if (!existsSync(join(from, path))) return;
  const filter = () => {
    signal.throwIfAborted();
    return true;
  };
  try {
    const options = { recursive: true, preserveTimestamps: true, verbatimSymlinks: true };
    await cp(await realpath(join(from, path)), copy, { ...options, filter, mode: constants.COPYFILE_FICLONE });
  } catch (error) {
    signal.throwIfAborted();
    log.warn(`Could not copy the checker's cache ${path}, so a worker starts cold: ${messageOf(error)}`);
    await rm(copy, { recursive: true, force: true });
  }
}

/** A symlink on the way to the cache would lead every worker to the same folder. */
async function removeSymlinks(root: string, path: string): Promise<void> {
  if (path.length <= root.length) return;
  await removeSymlinks(root, dirname(path));
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) await rm(path);
}
