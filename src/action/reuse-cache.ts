import { randomUUID } from "node:crypto";
import { join, relative } from "node:path";
import type { Settings } from "../config/settings.ts";
import { messageOf } from "../errors.ts";
import { digest, digestOfFile } from "../execution/digest.ts";
import type { Log } from "../log.ts";
import { stateFolderOf } from "../results/store.ts";

// The store of kills travels between runs in the Actions cache. It only saves time, so no failure here is an error.

type CacheClient = typeof import("@actions/cache");

/** Gives the function that saves them again after the run. */
export async function restoreKills(settings: Settings, log: Log): Promise<() => Promise<void>> {
  const prefix = keyPrefix(settings);
  let restored: string | undefined;
  await withCache(settings, log, "restored", async (cache, path) => {
    if (await cache.restoreCache([path], prefix, [prefix])) restored = digestOfFile(path);
    else log.info("The Actions cache holds no kills from an earlier run.");
  });
  return () =>
    withCache(settings, log, "saved", async (cache, path) => {
      const stored = digestOfFile(path);
      // An entry cannot be replaced, so each has a key of its own, and a restore takes the newest.
      if (stored !== undefined && stored !== restored) await cache.saveCache([path], `${prefix}${randomUUID()}`);
    });
}

async function withCache(
  settings: Settings,
  log: Log,
  outcome: string,
  work: (cache: CacheClient, path: string) => Promise<void>,
): Promise<void> {
  if (!settings.incremental || !settings.env.ACTIONS_RUNTIME_TOKEN) return;
  try {
    // The client is larger than the rest of the action, so it loads only when it is used.
    const cache = await import("@actions/cache");
    // The path is part of an entry's identity, and self-hosted runners differ in where the workspace is.
    if (cache.isFeatureAvailable()) await work(cache, relative(".", join(stateFolderOf(settings), "reuse.json")));
  } catch (error) {
    log.info(`The kills were not ${outcome} through the Actions cache: ${messageOf(error)}`);
  }
}

/** Jobs that would drop each other's kills get different keys. Whether a kill still holds is the store's own business. */
function keyPrefix({ env, testCommand, checker, shard = { index: 1, count: 1 } }: Settings): string {
  const job = JSON.stringify([testCommand, checker, env.pythonLocation, env.UV_PYTHON]);
  return `typemut-kills-v1-${process.platform}-${digest(job).slice(0, 12)}-${shard.index}of${shard.count}-`;
}
