import { existsSync } from "node:fs";
import { join } from "node:path";
import { stateFolderOf } from "../../sandbox/state-folder.ts";
import { copyCache } from "../cache.ts";
import type { CheckerSetup } from "../setup.ts";

// What a resident checker has learnt of the libraries, kept between runs. It is a cache in the checker's own format, in
// which the resident checker leaves nothing of the project's code valid.

/** Where it is kept. Unset where this run neither reads nor writes it. */
export function libraryCacheOf({ settings, checker }: CheckerSetup): string | undefined {
  const isWanted = settings.incremental && !settings.refresh && settings.engine !== "command";
  const mayHaveCache = checker.isHidden || checker.cache.is !== "none";
  return isWanted && mayHaveCache ? join(stateFolderOf(settings), "libraries") : undefined;
}

/** If that one has no cache, it gets a copy of the other's. Neither may be running. */
export async function shareLibraries(receiver: "command" | "resident", setup: CheckerSetup): Promise<void> {
  const { settings, checker } = setup;
  const resident = libraryCacheOf(setup);
  if (resident === undefined || checker.cache.is !== "local" || "whyNot" in checker.resident) return;
  const command = join(settings.root, checker.cache.path);
  const copy = receiver === "command" ? { from: resident, to: command } : { from: command, to: resident };
  if (!existsSync(copy.to)) await copyCache(copy, setup);
}
