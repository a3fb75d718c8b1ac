import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Checker } from "../checkers/checker.ts";
import type { Settings } from "../config/settings.ts";
import { digest } from "../execution/digest.ts";
import { leadsOutside } from "../execution/paths.ts";
import { readStore, storePathIn } from "../execution/reuse/store.ts";
import type { Log } from "../log.ts";
import { stateFolderOf } from "../results/store.ts";
import { cacheEntries, jobKey } from "./actions-cache.ts";

/** The repository's other caches share the allowance, and are evicted to make room. */
const LARGEST_MB = 200;

export interface KeptCache {
  /** Removes what was restored, and says whether there was anything. */
  discard(): boolean;
  save(): Promise<void>;
}

/** Fetches mypy's own cache from an earlier run, so that the baseline need not start cold. mypy works out what is stale. */
export async function restoreMypyCache(
  settings: Settings,
  checker: Checker | undefined,
  log: Log,
): Promise<KeptCache | undefined> {
  const path = checker && vacantCacheFolder(checker, settings.root);
  if (path === undefined) return undefined;
  const keyPrefix = `typemut-mypy-v1-${jobKey(settings)}-`;
  const entries = cacheEntries(settings, log, { name: "mypy's cache", path, keyPrefix });
  if (entries === undefined) return undefined;

  let restoredKey = await entries.restore();
  const remove = () => rmSync(path, { recursive: true, force: true });
  // A damaged archive may have been unpacked in part.
  if (restoredKey === undefined) remove();
  return {
    discard() {
      if (restoredKey === undefined) return false;
      restoredKey = undefined;
      remove();
      return true;
    },
    async save() {
      const label = labelOf(settings, log);
      // All shards would upload the same.
      if ((settings.shard?.index ?? 1) > 1 || restoredKey?.startsWith(keyPrefix + label) || !existsSync(path)) return;
      if (bytesIn(path) <= LARGEST_MB * 1e6) await entries.save(label);
      else log.info(`mypy's cache is over ${LARGEST_MB} MB, so it is not kept in the Actions cache.`);
    },
  };
}

/** A folder that is already there is the workflow's own: it is neither replaced nor uploaded. */
function vacantCacheFolder({ cache }: Checker, root: string): string | undefined {
  // The cache client would take these characters for a pattern.
  if (cache.is !== "local" || /[*?[!#]/.test(cache.path) || leadsOutside(root, cache.path)) return undefined;
  const path = join(root, cache.path);
  return lstatSync(path, { throwIfNoEntry: false }) ? undefined : path;
}

/** Most of the cache is about libraries, so one upload serves a branch until the checker or the packages change. */
function labelOf(settings: Settings, log: Log): string {
  const conditions = readStore(storePathIn(stateFolderOf(settings)), log)?.conditions;
  return `${digest(JSON.stringify([settings.env.GITHUB_REF, conditions])).slice(0, 12)}-`;
}

function bytesIn(folder: string): number {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0);
}
