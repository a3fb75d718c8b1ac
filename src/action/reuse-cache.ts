import { randomUUID } from "node:crypto";
import { relative } from "node:path";
import type { Settings } from "../config/settings.ts";
import { messageOf } from "../errors.ts";
import { storePathIn } from "../judging/reuse/store.ts";
import type { Log } from "../log.ts";
import { stateFolderOf } from "../sandbox/state-folder.ts";
import { digest, digestOfFile } from "../system/digest.ts";

type CacheClient = typeof import("@actions/cache");

/** Fetches the store of kills from the Actions cache. It only saves time, so no failure here is an error. */
export async function restoreKills(settings: Settings, log: Log): Promise<{ save(): Promise<void> } | undefined> {
  if (!settings.incremental || !settings.env.ACTIONS_RUNTIME_TOKEN) return undefined;
  const path = storePathIn(stateFolderOf(settings));
  // The path is part of an entry's identity, and self-hosted runners differ in where the workspace is.
  const paths = [relative(".", path)];
  const prefix = keyPrefix(settings);

  async function withClient<T>(verb: string, work: (client: CacheClient) => Promise<T>): Promise<T | undefined> {
    try {
      // The client is larger than the rest of the action, so it loads only when it is used.
      const client = await import("@actions/cache");
      return client.isFeatureAvailable() ? await work(client) : undefined;
    } catch (error) {
      log.info(`Could not ${verb} the kills through the Actions cache: ${messageOf(error)}`);
      return undefined;
    }
  }

  const restored =
    (await withClient("restore", (client) => client.restoreCache(paths, prefix, [prefix]))) && digestOfFile(path);
  if (!restored) log.info("The Actions cache holds no kills from an earlier run.");
  return {
    async save() {
      const stored = digestOfFile(path);
      if (stored === undefined || stored === restored) return;
      // An entry cannot be replaced, so each has a key of its own.
      await withClient("save", (client) => client.saveCache(paths, prefix + randomUUID()));
    },
  };
}

/** Tells apart the jobs that would spoil each other's entries. */
function keyPrefix({ env, testCommand, checker, shard }: Settings): string {
  const job = digest(JSON.stringify([testCommand, checker, env.pythonLocation, env.UV_PYTHON])).slice(0, 12);
  return `typemut-kills-v1-${process.platform}-${job}-${shard?.index ?? 1}of${shard?.count ?? 1}-`;
}
