import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { messageOf } from "../../errors.ts";
import type { Log } from "../../log.ts";
import { writeWhole } from "../../system/safe-write.ts";
import { readTextFile } from "../../system/text-file.ts";

const MOST_KILLS = 50_000;

const kill = z.object({
  id: z.string(),
  /** Of the mutation and of every file that its errors rest on. */
  fingerprint: z.string(),
  /** Unset by release 1.0. */
  by: z.optional(z.enum(["command", "resident"])),
  errors: z.array(z.object({ file: z.string(), line: z.int().check(z.gte(0)), code: z.string(), message: z.string() })),
});
const storeSchema = z.object({
  version: z.literal(1),
  /** A digest of each thing that all kills rest on, by the name that the log gives it. */
  conditions: z.record(z.string(), z.string()),
  /** More of the same, which release 1.0 did not keep. */
  surroundings: z.optional(z.record(z.string(), z.string())),
  /** A digest of each library file, stub or generated module that the checker said it read, by path. */
  read: z.optional(z.record(z.string(), z.string())),
  /** The most recently used come last. */
  kills: z.array(kill),
});

export type StoredKill = z.output<typeof kill>;
export type Store = Omit<z.output<typeof storeSchema>, "version">;

export function storePathIn(stateFolder: string): string {
  return join(stateFolder, "reuse.json");
}

// The store only saves time, so nothing that is wrong with it is an error.

export function readStore(path: string, log: Log): Store | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return storeSchema.parse(JSON.parse(readTextFile(path, "reuse store")));
  } catch {
    log.info(`Reuse: ${path} is damaged or of another version, so everything is judged again.`);
    return undefined;
  }
}

export function writeStore(path: string, { kills, ...grounds }: Store, log: Log): void {
  try {
    writeWhole(path, JSON.stringify({ version: 1, ...grounds, kills: kills.slice(-MOST_KILLS) }), {
      what: "the store",
    });
  } catch (error) {
    log.info(`Reuse: this run's kills are not kept. ${messageOf(error)}`);
  }
}
