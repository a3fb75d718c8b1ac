import { randomUUID } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { relative } from "node:path";
import type { Settings } from "../config/settings.ts";
import { messageOf } from "../errors.ts";
import { libraryCacheOf } from "../judging/reuse/libraries.ts";
import { readStore, storePathIn } from "../judging/reuse/store.ts";
import type { CheckerSetup } from "../judging/setup.ts";
import type { Log } from "../log.ts";
import { stateFolderOf } from "../sandbox/state-folder.ts";
import { digest, digestOfFile } from "../system/digest.ts";

// What one run leaves for the next in the Actions cache. It only saves time, so no failure here is an error.

type CacheClient = typeof import("@actions/cache");

export interface Restored {
  /** Uploads it, if the run has changed it. */
  save(): Promise<void>;
}

export async function restoreKills(settings: Settings, log: Log): Promise<Restored | undefined> {
  if (!settings.incremental || !settings.env.ACTIONS_RUNTIME_TOKEN) return undefined;
  const path = storePathIn(stateFolderOf(settings));
  const { index, count } = settings.shard ?? { index: 1, count: 1 };
  const entries = entriesOf("kills", path, `${jobOf(settings)}-${index}of${count}`, log);
  const restored = (await entries.restore()) && digestOfFile(path);
  if (!restored) log.info("The Actions cache holds no kills from an earlier run.");
  return {
    async save() {
      const stored = digestOfFile(path);
      // An entry cannot be replaced, so each has a key of its own.
      if (stored !== undefined && stored !== restored) await entries.save(randomUUID());
    },
  };
}

/** For before the checker starts. They are large and seldom change, so they do not travel with the kills. */
export async function restoreLibraries(setup: CheckerSetup): Promise<Restored | undefined> {
  const { settings, log } = setup;
  const folder = settings.env.ACTIONS_RUNTIME_TOKEN ? libraryCacheOf(setup) : undefined;
  if (folder === undefined || existsSync(folder)) return undefined;
  const entries = entriesOf("libraries", folder, jobOf(settings), log);
  const restored = await entries.restore();
  // A download that failed may have left a part.
  if (!restored) rmSync(folder, { recursive: true, force: true });
  return {
    async save() {
      const { conditions, read = {} } = readStore(storePathIn(stateFolderOf(settings)), log) ?? {};
      const name = digest(JSON.stringify([conditions, Object.values(read).sort()]));
      if (existsSync(folder) && Object.keys(read).length > 0 && name !== restored) await entries.save(name);
    },
  };
}

/** The entries that hold this file or folder. `restore` takes the newest, and gives its name. */
function entriesOf(what: string, path: string, job: string, log: Log) {
  // The path is part of an entry's identity, and self-hosted runners differ in where the workspace is.
  const paths = [relative(".", path)];
  const prefix = `typemut-${what}-v1-${process.platform}-${job}-`;

  async function withClient<T>(verb: string, work: (client: CacheClient) => Promise<T>): Promise<T | undefined> {
    try {
      // The client is larger than the rest of the action, so it loads only when it is used.
      const client = await import("@actions/cache");
      return client.isFeatureAvailable() ? await work(client) : undefined;
    } catch (error) {
      log.info(`Could not ${verb} the ${what} through the Actions cache: ${messageOf(error)}`);
      return undefined;
    }
  }

  return {
    async restore(): Promise<string | undefined> {
      const key = await withClient("restore", (client) => client.restoreCache(paths, prefix, [prefix]));
      return key?.slice(prefix.length);
    },
    save: (name: string) => withClient("save", (client) => client.saveCache(paths, prefix + name)),
  };
}

/** Tells apart the jobs that would spoil each other's entries. */
function jobOf({ env, testCommand, checker }: Settings): string {
  return digest(JSON.stringify([testCommand, checker, env.pythonLocation, env.UV_PYTHON])).slice(0, 12);
}
