import type { Settings } from "../config/settings.ts";
import { storePathIn } from "../judging/reuse/store.ts";
import type { Log } from "../log.ts";
import { stateFolderOf } from "../results/store.ts";
import { digestOfFile } from "../system/digest.ts";
import { cacheEntries, jobKey } from "./actions-cache.ts";

/** Fetches the store of kills from the Actions cache. Whether a kill still holds is the store's own business. */
export async function restoreKills(settings: Settings, log: Log): Promise<{ save(): Promise<void> } | undefined> {
  const { index, count } = settings.shard ?? { index: 1, count: 1 };
  const path = storePathIn(stateFolderOf(settings));
  const keyPrefix = `typemut-kills-v1-${jobKey(settings)}-${index}of${count}-`;
  const entries = cacheEntries(settings, log, { name: "the kills", path, keyPrefix });
  if (entries === undefined) return undefined;
  const restored = (await entries.restore()) && digestOfFile(path);
  if (!restored) log.info("The Actions cache holds no kills from an earlier run.");
  return {
    async save() {
      const stored = digestOfFile(path);
      if (stored !== undefined && stored !== restored) await entries.save();
    },
  };
}
