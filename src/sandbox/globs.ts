import { existsSync, lstatSync, readdirSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { isVirtualenv } from "./environment.ts";

/** The files that a path or a glob from `root` names, those in a folder that it names included. Paths are absolute. */
export function filesMatching(root: string, pattern: string): string[] {
  if (existsSync(resolve(root, pattern))) return filesUnder(resolve(root, pattern));
  const { base, glob } = picomatch.scan(pattern.replace(/\/$/, ""));
  if (glob === "") return [];
  const folder = resolve(root, base);
  const matches = picomatch(glob, { dot: true });
  const depth = glob.includes("**") ? Number.POSITIVE_INFINITY : glob.split("/").length;
  const search = (path: string, level: number): string[] => {
    if (matches(relative(folder, path).split(sep).join("/"))) return filesUnder(path);
    return level < depth && isSearched(path) ? childrenOf(path).flatMap((child) => search(child, level + 1)) : [];
  };
  return childrenOf(folder).flatMap((child) => search(child, 1));
}

function filesUnder(path: string): string[] {
  return isFolder(path) ? childrenOf(path).flatMap(filesUnder) : [path];
}

function isSearched(path: string): boolean {
  return isFolder(path) && basename(path) !== "node_modules" && !isVirtualenv(path);
}

/** Not a symlink to one. */
export function isFolder(path: string): boolean {
  try {
    return lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function childrenOf(path: string): string[] {
  try {
    return readdirSync(path).flatMap((name) => (name === ".git" ? [] : join(path, name)));
  } catch {
    // Not a folder, or another user's.
    return [];
  }
}
