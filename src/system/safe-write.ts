import {
  accessSync,
  appendFileSync,
  chmodSync,
  chownSync,
  constants,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { realPathOf } from "./paths.ts";

const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];
/** The file can be written but not replaced: its folder is closed to us, it is a mount point, or another user owns it. */
const CANNOT_REPLACE = ["EACCES", "EPERM", "EBUSY"];

export interface WriteOptions {
  /** For the error, such as "the baseline file". */
  readonly what: string;
  /** What to do about anything but a lack of room. */
  readonly advice?: string;
  /** Makes no second file beside it, for one that a journal protects and that is written many times. */
  readonly inPlace?: boolean;
}

/** Writes a file whole, or leaves it as it was and throws. It keeps the file's mode and owner, and all links to it. */
export function writeWhole(path: string, content: string | Buffer, options: WriteOptions): void {
  try {
    const target = realPathOf(path);
    const stats = statSync(target, { throwIfNoEntry: false });
    const bytes = Buffer.from(content);
    // A device or a pipe has no content to keep.
    if (stats && !stats.isFile()) writeFileSync(target, bytes);
    else if (stats && (options.inPlace || stats.nlink > 1)) overwrite(target, bytes);
    else replace(target, bytes, stats);
  } catch (error) {
    const { what, advice = "Choose a writable path." } = options;
    const remedy = hasCode(error, NO_ROOM) ? "It is left as it was. Free some disk space, and try again." : advice;
    throw new UserError(`Cannot write ${what} ${path}: ${messageOf(error)}. ${remedy}`);
  }
}

/** A reader, or a crash, sees the old file or the new one. */
function replace(path: string, bytes: Buffer, earlier: Stats | undefined): void {
  if (earlier) accessSync(path, constants.W_OK);
  else mkdirSync(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${basename(path).slice(0, 50)}.${process.pid}.tmp`);
  try {
    rmSync(draft, { force: true });
    writeFileSync(draft, bytes, { flag: "wx", mode: earlier?.mode, flush: true });
    if (earlier) {
      chownSync(draft, earlier.uid, earlier.gid);
      chmodSync(draft, earlier.mode);
    }
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    if (!earlier || !hasCode(error, CANNOT_REPLACE)) throw error;
    overwrite(path, bytes);
  }
}

/** The room is claimed before a byte changes. Between the steps, the file is the old text or the new, and blank lines. */
function overwrite(path: string, bytes: Buffer): void {
  const old = readFileSync(path);
  const padded = Buffer.alloc(Math.max(old.length, bytes.length), "\n");
  try {
    appendFileSync(path, padded.subarray(old.length));
    bytes.copy(padded);
    writeFileSync(path, padded, { flag: "r+" });
  } catch (error) {
    undoOverwrite(path, old);
    throw error;
  }
  truncateSync(path, bytes.length);
}

/** Only up to the last byte that changed: whatever stopped the write would stop this one at the same place. */
function undoOverwrite(path: string, old: Buffer): void {
  const now = readFileSync(path);
  if (now.length > old.length) truncateSync(path, old.length);
  const changed = old.findLastIndex((byte, index) => byte !== now[index]) + 1;
  if (changed > 0) writeFileSync(path, old.subarray(0, changed), { flag: "r+" });
}

function hasCode(error: unknown, codes: readonly string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? "");
}
