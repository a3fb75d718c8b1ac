import { randomInt } from "node:crypto";
import { utimesSync } from "node:fs";
import { type WriteOptions, writeWhole } from "../system/safe-write.ts";

// A checker may trust a cache entry whose size and whole-second mtime match, and many mutants of a file have the same size.

/**
 * Stamps lie in the past, where no later edit of the user's can meet one in the cache that we leave behind. They start
 * at random, so that they do not meet those of an earlier run.
 */
let lastStampMs = 1000 * randomInt(Date.UTC(1990, 0) / 1000, Date.UTC(2010, 0) / 1000);

/** A time that no other content has had. Two seconds apart, which is the step of the coarsest file systems. */
export function freshStamp(): number {
  lastStampMs -= 2000;
  return lastStampMs;
}

export function writeStamped(path: string, text: string, mtimeMs: number, options: WriteOptions): void {
  const write = () => writeWhole(path, text, { ...options, inPlace: true });
  write();
  try {
    utimesSync(path, new Date(), mtimeMs / 1000);
  } catch {
    // Only a file's owner may set its time, so let the clock make a new one. No signal may come between the writes.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1020 - (Date.now() % 1000));
    write();
  }
}
