import { randomUUID } from "node:crypto";
import { relative } from "node:path";
import type { Settings } from "../config/settings.ts";
import { messageOf } from "../errors.ts";
import type { Log } from "../log.ts";
import { digest } from "../system/digest.ts";

// What travels between runs in the Actions cache only saves time, so no failure here is an error.

type CacheClient = typeof import("@actions/cache");

export interface Cargo {
  /** For the log. */
  readonly name: string;
  /** Absolute. */
  readonly path: string;
  readonly keyPrefix: string;
}

export interface CacheEntries {
  /** Unpacks the newest entry, and gives its key. */
  restore(): Promise<string | undefined>;
  /** An entry cannot be replaced, so each has a key of its own: the prefix, this label and a random end. */
  save(label?: string): Promise<void>;
}

/** Unset where this run has no Actions cache, or is not to use it. */
export function cacheEntries(settings: Settings, log: Log, { name, path, keyPrefix }: Cargo): CacheEntries | undefined {
  if (!settings.incremental || !settings.env.ACTIONS_RUNTIME_TOKEN) return undefined;
  // The path is part of an entry's identity, and self-hosted runners differ in where the workspace is.
  const paths = [relative(".", path)];

  async function withClient<T>(verb: string, work: (client: CacheClient) => Promise<T>): Promise<T | undefined> {
    try {
      // The client is larger than the rest of the action, so it loads only when it is used.
      const client = await import("@actions/cache");
      return client.isFeatureAvailable() ? await work(client) : undefined;
    } catch (error) {
      log.info(`Could not ${verb} ${name} through the Actions cache: ${messageOf(error)}`);
      return undefined;
    }
  }

  return {
    restore: () => withClient("restore", (client) => client.restoreCache(paths, keyPrefix, [keyPrefix])),
    async save(label = "") {
      await withClient("save", (client) => client.saveCache(paths, `${keyPrefix}${label}${randomUUID()}`));
    },
  };
}

/** Tells apart the jobs that would spoil each other's entries. */
export function jobKey({ env, testCommand, checker }: Settings): string {
  const job = JSON.stringify([testCommand, checker, env.pythonLocation, env.UV_PYTHON]);
  return `${process.platform}-${digest(job).slice(0, 12)}`;
}
