import { basename } from "node:path";
import { childrenOf, isFolder, pathsMatching } from "../system/globs.ts";
import { isVirtualenv } from "./environment.ts";

/** The files that a path or a glob from `root` names, those in a folder that it names included. Paths are absolute. */
export function filesMatching(root: string, pattern: string): string[] {
  return [...new Set(pathsMatching(root, pattern, isSearched).flatMap(filesUnder))];
}

function filesUnder(path: string): string[] {
  return isFolder(path) ? childrenOf(path).flatMap(filesUnder) : [path];
}

function isSearched(path: string, depth: number): boolean {
  return depth === 0 || (isFolder(path) && basename(path) !== "node_modules" && !isVirtualenv(path));
}
