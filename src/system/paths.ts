import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== "..";
}

/** Where a write to `path` would land, whether or not it exists yet. */
export function realPathOf(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync(path);
  return join(realPathOf(dirname(path)), basename(path));
}

/** Whether a symlink takes this file, given from `root`, out of it. */
export function leadsOutside(root: string, file: string): boolean {
  return !isInside(root, realPathOf(join(root, file)));
}
