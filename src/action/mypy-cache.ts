import { existsSync, lstatSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Checker } from "../checkers/checker.ts";
import type { Settings } from "../config/settings.ts";
import { messageOf } from "../errors.ts";
import { readStore, storePathIn } from "../judging/reuse/store.ts";
import type { Log } from "../log.ts";
import { stateFolderOf } from "../results/store.ts";
import { digest } from "../system/digest.ts";
import { leadsOutside } from "../system/paths.ts";
import { cacheEntries, jobKey } from "./actions-cache.ts";

/** The repository's other caches share the allowance, and are evicted to make room. */
const LARGEST_MB = 200;

export interface KeptCache {
  readonly wasRestored: boolean;
  drop(): Promise<void>;
  save(): Promise<void>;
}

/** Fetches mypy's own cache from an earlier run, so that the baseline need not start cold. */
export async function restoreMypyCache(settings: Settings, checker: Checker, log: Log): Promise<KeptCache | undefined> {
  const path = vacantCacheFolder(checker, settings.root);
  if (path === undefined) return undefined;
  const keyPrefix = `typemut-mypy-v1-${jobKey(settings)}-`;
  const entries = cacheEntries(settings, log, { name: "mypy's cache", path, keyPrefix });
  if (entries === undefined) return undefined;

  const mention = (error: unknown) => log.info(`mypy's cache is left as it is: ${messageOf(error)}`);
  let restoredKey = await entries.restore();
  const drop = async () => {
    restoredKey = undefined;
    await rm(path, { recursive: true, force: true }).catch(mention);
  };
  const save = async () => {
    const label = labelOf(settings, log);
    // All shards would upload the same.
    if ((settings.shard?.index ?? 1) > 1 || restoredKey?.startsWith(keyPrefix + label) || !existsSync(path)) return;
    if (bytesIn(path) <= LARGEST_MB * 1e6) await entries.save(label);
    else log.info(`mypy's cache is over ${LARGEST_MB} MB, so it is not kept in the Actions cache.`);
  };
  // A damaged archive may have been unpacked in part.
  if (restoredKey === undefined) await drop();
  return { wasRestored: restoredKey !== undefined, drop, save: () => save().catch(mention) };
}

/** A folder that is already there is the workflow's own: it is neither replaced nor uploaded. */
function vacantCacheFolder({ cache, cacheMayTravel }: Checker, root: string): string | undefined {
  if (cache.is !== "local" || !cacheMayTravel || leadsOutside(root, cache.path)) return undefined;
  const path = join(root, cache.path);
  // The cache client would take these characters for a pattern.
  return lstatSync(path, { throwIfNoEntry: false }) || /[*?[!#]/.test(cache.path) ? undefined : path;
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
