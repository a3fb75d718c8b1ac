import { lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import { stateFolderOf } from "../../sandbox/state-folder.ts";
import { copyCache } from "../cache.ts";
import { type CommandRun, errorsOf } from "../command.ts";
import type { CheckerSetup } from "../setup.ts";

// What a resident checker has learnt of the libraries, kept between runs. It is a cache in the checker's own format, in
// which nothing of the project's code is valid.

/** Where it is kept. Unset where this run neither reads nor writes it. */
export function libraryCacheOf({ settings, checker }: CheckerSetup): string | undefined {
  const isWanted = settings.incremental && !settings.refresh && settings.engine !== "command";
  const mayHaveCache = checker.isHidden || checker.cache.is !== "none";
  return isWanted && mayHaveCache ? join(stateFolderOf(settings), "libraries") : undefined;
}

/** Gives the command a copy, if it has no cache of its own. Nothing may be running yet. */
export async function lendLibraries(setup: CheckerSetup): Promise<CheckerSetup> {
  const { settings, checker } = setup;
  const from = libraryCacheOf(setup);
  if (from === undefined || checker.cache.is !== "local" || "whyNot" in checker.resident) return setup;
  const to = join(settings.root, checker.cache.path);
  if (lstatSync(to, { throwIfNoEntry: false })) return setup;
  const isLent = await copyCache({ from, to, user: "the baseline" }, setup);
  return { ...setup, lentCache: isLent ? to : undefined };
}

/** For the first run on the unedited project. If a lent cache could be why it fails, it is made again without. */
export async function doubtingLentCache(
  { lentCache, settings, log }: CheckerSetup,
  run: () => Promise<CommandRun>,
): Promise<CommandRun> {
  const first = await run();
  const isAccepted = first.reading.is === "passed" || (settings.allowBaselineErrors && errorsOf(first).length > 0);
  if (lentCache === undefined || isAccepted) return first;
  log.info("The check fails with the libraries of an earlier run, so it is made again without them.");
  rmSync(lentCache, { recursive: true, force: true });
  return run();
}
