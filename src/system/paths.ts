import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}

/** Where a write to `path` would land, whether or not it exists yet. */
export function realPathOf(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync(path);
  const landing = join(realPathOf(dirname(path)), basename(path));
  const isDangling =
    statSync(landing, { throwIfNoEntry: false }) === undefined && lstatSync(landing, { throwIfNoEntry: false });
  return isDangling ? realPathOf(resolve(dirname(landing), readlinkSync(landing))) : landing;
}

/** Whether a symlink takes this file, given from `root`, out of it. */
export function leadsOutside(root: string, file: string): boolean {
  return !isInside(root, realPathOf(join(root, file)));
}
